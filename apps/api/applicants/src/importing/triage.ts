import { hash } from 'node:crypto';
import { keyOf, rowFault, type ImportedApplicant, type ReadRow } from '@muster/importing';
import type { Phrase } from '@muster/wording';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { IMPORT_KEY_INDEX } from '../applicant/indexes';
import { candidateCollection, type CandidateRecord } from '../applying/candidate';
import { ErasedPeople } from '../privacy/erased-people';
import { labelKey, type Destination, type Destinations } from './destinations';

export type GoodRow = Extract<ReadRow, { applicant: unknown }>;

export interface NewRow extends GoodRow {
  job: Destination;
  key: string;
  /** The person, if the company knows their address. */
  candidate?: CandidateRecord;
}

export interface Triaged {
  fresh: NewRow[];
  refused: { row: ReadRow; fault: Phrase }[];
  known: number;
}

const digest = (...parts: string[]): string => hash('sha256', parts.join('\n'), 'base64url').slice(0, 22);

/** Without an address, someone is told by their name with their id, or with their phone and date. */
function identityOf({
  personalInfo: { email, firstName, lastName, phone },
  externalId,
  appliedAt,
}: ImportedApplicant): string {
  const name = keyOf(`${firstName} ${lastName}`);
  return (
    email || [name, externalId || `${phone.replace(/\D/g, '')} ${appliedAt?.toISOString() ?? ''}`].join('\n')
  );
}

/** By the file's name for the job, which outlasts a renaming here. */
const keyOfRow = ({ applicant }: GoodRow, destinations: Destinations): string =>
  digest(labelKey(applicant.job) || destinations.jobOf(applicant)._id, identityOf(applicant));

/** Nothing of an erased person is kept, not even among the refused rows. */
const withoutPerson = ({ number }: ReadRow): ReadRow => ({
  number,
  cells: [],
  person: { firstName: '', lastName: '', email: '', phone: '' },
  fault: rowFault('erased'),
});

/** Sorts rows into those to add, those that are there already, and those to refuse. The preview and the import share it. */
@Injectable()
export class Triage {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    @InjectModel(candidateCollection.name) private readonly candidates: Model<CandidateRecord>,
    private readonly erased: ErasedPeople,
  ) {}

  /** `seen` holds the rows that were passed as new but are not stored. It is added to. */
  async of(
    given: ReadRow[],
    importId: string,
    destinations: Destinations,
    seen = new Map<string, number>(),
  ): Promise<Triaged> {
    const areErased = await this.erased.among(
      given.map((row) => ({
        ...row.person,
        importKey: 'fault' in row ? undefined : keyOfRow(row, destinations),
      })),
    );
    const rows = given.map((row, index) => (areErased[index] ? withoutPerson(row) : row));
    const good = rows.flatMap((row): NewRow[] => {
      if ('fault' in row) return [];
      return [{ ...row, job: destinations.jobOf(row.applicant), key: keyOfRow(row, destinations) }];
    });
    const emails = good.map(({ person }) => person.email).filter(Boolean);
    const candidates = await this.candidates
      .find({ email: { $in: emails, $gt: '' } })
      .lean<CandidateRecord[]>();
    const theirs = await this.applicants
      .find({ candidateId: { $in: candidates.map(({ _id }) => _id) } })
      .hint({ companyId: 1, candidateId: 1, jobId: 1 })
      .select('candidateId jobId imported')
      .lean();
    const sameRows = await this.applicants
      .find({ 'imported.key': { $in: good.map(({ key }) => key), $exists: true } })
      .hint(IMPORT_KEY_INDEX)
      .select('imported')
      .lean();
    const byEmail = new Map(candidates.map((candidate) => [candidate.email, candidate]));
    const byJob = new Map(
      theirs.map((applicant) => [`${applicant.candidateId} ${applicant.jobId}`, applicant]),
    );
    const byKey = new Map(sameRows.map((applicant) => [applicant.imported?.key, applicant]));

    const triaged: Triaged = {
      fresh: [],
      known: 0,
      refused: rows.flatMap((row) => ('fault' in row ? [{ row, fault: row.fault }] : [])),
    };
    for (const row of good) {
      const candidate = byEmail.get(row.applicant.personalInfo.email);
      const stored = byKey.get(row.key) ?? byJob.get(`${candidate?._id} ${row.job._id}`);
      const place = digest(row.job._id, identityOf(row.applicant));
      const earlier = stored?.imported?.importId === importId ? stored.imported.row : seen.get(place);
      if (earlier) triaged.refused.push({ row, fault: rowFault('repeat', { row: String(earlier) }) });
      else if (stored?.imported) triaged.known++;
      else if (stored) triaged.refused.push({ row, fault: rowFault('exists') });
      else {
        seen.set(place, row.number);
        triaged.fresh.push({ ...row, candidate });
      }
    }
    triaged.refused.sort((one, other) => one.row.number - other.row.number);
    return triaged;
  }
}
