import { api, events, sourceName, type EventOf, type ReplyOf, type RequestOf } from '@muster/contracts';
import { companyCollection, Transactions, type CompanyRecord } from '@muster/server/database';
import { On } from '@muster/server/events';
import { Handles } from '@muster/server/rpc';
import { Controller, Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { listIndex } from '../applicant/indexes';
import { facet } from './facets';

const { facets } = api.applicants;

/** A tag or a source that one of a job's applicants has, so that suggesting them reads no applicant. */
export interface LabelRecord extends CompanyRecord {
  jobId: string;
  kind: 'tag' | 'source';
  key: string;
  name: string;
}

export const labelCollection = companyCollection<LabelRecord>('labels', {
  fields: { jobId: String, kind: String, key: String, name: String },
  assignment: { job: 'jobId' },
  indexes: [[{ companyId: 1, kind: 1, key: 1, jobId: 1, name: 1 }]],
});

export function labelOf(
  kind: LabelRecord['kind'],
  given: string,
  jobId: string,
): Omit<LabelRecord, 'companyId'> {
  const name = kind === 'source' ? sourceName(given) : given;
  const key = name.toLowerCase();
  return { _id: `${jobId}:${kind}:${key}`, jobId, kind, key, name };
}

const MAX_SHOWN = 200;
const HIGHEST_CHARACTER = '\u{10FFFF}';

@Injectable()
export class Labels {
  constructor(
    @InjectModel(labelCollection.name) private readonly labels: Model<LabelRecord>,
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    private readonly transactions: Transactions,
  ) {}

  async add(kind: LabelRecord['kind'], given: string, jobId: string): Promise<void> {
    const { _id, ...label } = labelOf(kind, given, jobId);
    await this.labels.updateOne({ _id }, { $setOnInsert: label }, { upsert: true });
  }

  /** So that a mistyped tag, or an erased person's, is not suggested for ever. */
  async dropIfUnused(kind: LabelRecord['kind'], given: string, jobId: string): Promise<void> {
    const isUsed = await this.applicants
      .exists({ facets: facet[kind](given), jobId })
      .hint(listIndex('createdAt', { facets: 1 }));
    if (!isUsed) await this.labels.deleteOne({ _id: labelOf(kind, given, jobId)._id });
  }

  async startingWith(kind: LabelRecord['kind'], start = ''): Promise<string[]> {
    const from = start.toLowerCase();
    const labels = await this.labels.aggregate<{ name: string }>([
      { $match: { kind, key: { $gte: from, $lt: from + HIGHEST_CHARACTER } } },
      { $group: { _id: '$key', name: { $first: '$name' } } },
      { $sort: { _id: 1 } },
      { $limit: MAX_SHOWN },
    ]);
    return labels.map(({ name }) => name);
  }

  @On(events.applicantSubmitted, 'list-sources')
  async followSubmission({ data }: EventOf<typeof events.applicantSubmitted>): Promise<void> {
    const { source, jobId } = data;
    await this.transactions.once(`source ${source} of ${jobId}`, () => this.add('source', source, jobId));
  }
}

@Controller()
export class LabelsController {
  constructor(private readonly labels: Labels) {}

  @Handles(facets)
  async list({ query }: RequestOf<typeof facets>): Promise<ReplyOf<typeof facets>> {
    const [tags, sources] = await Promise.all([
      this.labels.startingWith('tag', query.tag),
      this.labels.startingWith('source'),
    ]);
    return { data: { tags, sources } };
  }
}
