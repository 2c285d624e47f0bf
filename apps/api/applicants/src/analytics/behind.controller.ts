import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { findPage } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { refusalAt } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { presentRow, ROW_FIELDS } from '../applicant/present';
import { Figures } from './figures';
import { partsOf } from './keys';
import { ENTRY_INDEXES, entryCollection, type EntryRecord } from './ledger';
import { Selections } from './selections';
import { entriesIn, Sums, within } from './sums';

const { listBehind } = api.analytics;

function countersOf(figures: Figures, figure: string): NonNullable<ReturnType<Figures['behind']>> {
  try {
    const counters = figures.behind(figure.split(':', 1)[0] ?? '', ...partsOf(figure));
    if (counters) return counters;
  } catch (error) {
    if (!(error instanceof URIError)) throw error;
  }
  throw refusalAt('figure', 'No figure has this name');
}

@Controller()
export class BehindController {
  constructor(
    @InjectModel(entryCollection.name) private readonly entries: Model<EntryRecord>,
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    private readonly selections: Selections,
    private readonly sums: Sums,
  ) {}

  @Handles(listBehind)
  async list({ query, caller }: RequestOf<typeof listBehind>): Promise<ReplyOf<typeof listBehind>> {
    const { scope, range, pipeline } = await this.selections.of(query, caller);
    const sum = await this.sums.of(scope, range, ['main', 'flow', ...(pipeline ? ['stages' as const] : [])]);
    const counters = countersOf(new Figures(sum, pipeline), query.figure);
    const total = counters.reduce((sofar, { count }) => sofar + count, 0);
    const filter: object = {
      ...entriesIn(scope),
      at: within(range),
      keys: { $in: counters.map(({ key }) => key) },
    };
    // The smaller of the two is read: the figure in the whole company, or all that these jobs hold.
    const isCommon = total * 10 > (sum.get('applied') ?? 0);

    const [{ data: entries, page }, erased] = await Promise.all([
      findPage(this.entries, query, {
        filter: { ...filter, applicantId: { $ne: null } },
        hint: scope.jobIds && (pipeline || isCommon) ? ENTRY_INDEXES.byJob : ENTRY_INDEXES.byKey,
        order: { field: 'at', direction: -1 },
        select: 'applicantId at',
        present: (entry) => entry,
        count: () => Promise.resolve({ total, totalIsExact: true }),
      }),
      this.entries.countDocuments({ ...filter, applicantId: null }, { hint: ENTRY_INDEXES.byApplicant }),
    ]);
    const applicants = await this.applicants
      .find({ _id: { $in: entries.flatMap(({ applicantId }) => applicantId ?? []) } })
      .hint({ _id: 1 })
      .select(ROW_FIELDS)
      .lean();
    const data = entries.flatMap(({ _id, at, applicantId }) => {
      const applicant = applicants.find((one) => one._id === applicantId);
      return applicant ? [{ _id, at: at.toISOString(), applicant: presentRow(applicant) }] : [];
    });
    return { data, page, erased };
  }
}
