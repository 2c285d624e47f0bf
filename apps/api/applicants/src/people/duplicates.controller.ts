import { api, events, type DuplicateSign, type ReplyOf, type RequestOf } from '@muster/contracts';
import { companyCollection, Transactions, type CompanyRecord } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Handles } from '@muster/server/rpc';
import { found } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { Applicants } from '../applicant/applicants';
import { IDENTITY_INDEX } from '../applicant/indexes';
import { presentRow, ROW_FIELDS } from '../applicant/present';
import { areAlike, identityKeysOf } from './identity';
import { personIdOf } from './persons';

const { duplicates, dismissDuplicate } = api.people;

/** Two candidates who are known to be different people. */
export interface DistinctRecord extends CompanyRecord {
  candidateIds: string[];
}

export const distinctCollection = companyCollection<DistinctRecord>('distinct_people', {
  fields: { candidateIds: [String] },
  indexes: [[{ companyId: 1, candidateIds: 1 }]],
});

const FIELDS = `${ROW_FIELDS} namedByResume resume.personalInfo resume.text file.sha256`;
const MAX_PER_KEY = 25;
const MAX_SHOWN = 5;

function signOf(key: string, one: ApplicantRecord, other: ApplicantRecord): DuplicateSign | undefined {
  if (!key.startsWith('name:')) return key.startsWith('email:') ? 'email' : 'phone';
  const isSameFile = one.file !== undefined && one.file.sha256 === other.file?.sha256;
  return isSameFile || areAlike(one.resume?.text ?? '', other.resume?.text ?? '')
    ? 'name-and-resume'
    : undefined;
}

@Controller()
export class DuplicatesController {
  constructor(
    @InjectModel(applicantCollection.name) private readonly records: Model<ApplicantRecord>,
    @InjectModel(distinctCollection.name) private readonly distinct: Model<DistinctRecord>,
    private readonly applicants: Applicants,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Handles(duplicates)
  async list({ params }: RequestOf<typeof duplicates>): Promise<ReplyOf<typeof duplicates>> {
    const applicant = found(
      await this.records.findById(params.id).select(FIELDS).lean(),
      'APPLICANT_NOT_FOUND',
    );
    const sharing = async (key: string): Promise<{ key: string; others: ApplicantRecord[] }> => ({
      key,
      others: await this.records
        .find({ identityKeys: key })
        .hint(IDENTITY_INDEX)
        .select(FIELDS)
        .limit(MAX_PER_KEY)
        .lean(),
    });
    const [dismissed, ...shared] = await Promise.all([
      this.distinct.distinct('candidateIds', { candidateIds: applicant.candidateId }),
      ...identityKeysOf(applicant).map(sharing),
    ]);

    const excluded = new Set([
      personIdOf(applicant),
      ...shared.flatMap(({ others }) =>
        others.filter(({ candidateId }) => dismissed.includes(candidateId)).map(personIdOf),
      ),
    ]);
    const byPerson = new Map<string, { other: ApplicantRecord; signs: Set<DuplicateSign> }>();
    for (const { key, others } of shared)
      for (const other of others) {
        const sign = !excluded.has(personIdOf(other)) && signOf(key, applicant, other);
        if (!sign) continue;
        const likely = byPerson.get(personIdOf(other)) ?? { other, signs: new Set() };
        byPerson.set(personIdOf(other), { ...likely, signs: likely.signs.add(sign) });
      }
    const likeliest = [...byPerson.values()].sort((a, b) => b.signs.size - a.signs.size).slice(0, MAX_SHOWN);
    return {
      data: likeliest.map(({ other, signs }) => ({ applicant: presentRow(other), signs: [...signs] })),
    };
  }

  @Handles(dismissDuplicate)
  async dismiss({
    params,
    body,
  }: RequestOf<typeof dismissDuplicate>): Promise<ReplyOf<typeof dismissDuplicate>> {
    const pair = await Promise.all([params.id, body.applicantId].map((id) => this.applicants.row(id)));
    const candidateIds = pair.map(({ candidateId }) => candidateId).sort();
    await this.transactions.run(async () => {
      await this.distinct.updateOne({ _id: candidateIds.join(':') }, { candidateIds }, { upsert: true });
      await this.outbox.add(events.peopleChanged, {}, 0);
    });
    return { message: 'They will not be suggested as duplicates again' };
  }
}
