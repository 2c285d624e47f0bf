import {
  boardOf,
  type SeedBatch,
  type SeededApplicant,
  type SeededDates,
  type SeededOutcome,
} from '@muster/contracts';
import { newId, type Collection, type CompanyRecord, type Stored } from '@muster/server/database';
import { markCollection } from '../analytics/marks';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { candidateCollection } from '../applying/candidate';
import { jobCountsCollection } from '../counts/counts';
import { selfIdentificationCollection } from '../fairness/self-identifications';
import { interviewCopyCollection } from '../interviews/interview-copies';
import { jobCopyCollection } from '../jobs/job-copies';
import { labelCollection, labelOf } from '../listing/labels';
import { scorecardCollection } from '../scorecards/scorecard';
import { meetingsOf } from './meetings';
import { movesOf } from './records';

/** A copy that is not there yet will be made from the dated job. */
export async function dateJobCopy(
  { jobId, publishedAt, closedAt }: SeededDates,
  stored: Stored,
): Promise<void> {
  const [begun, ended] = [publishedAt, closedAt].map((at) => at && new Date(at).toISOString());
  await stored(jobCopyCollection).updateOne(
    { _id: jobId },
    {
      $set: {
        'job.createdAt': begun,
        'job.publishedAt': begun,
        ...(ended && { 'job.closedAt': ended, 'job.updatedAt': ended }),
      },
    },
  );
}

/** Writes all that the service would hold of these applicants. */
export async function store(
  pairs: [SeededApplicant, ApplicantRecord][],
  { _id: jobId, company: companyId, companyName, title, language }: SeedBatch['job'],
  stored: Stored,
): Promise<SeededOutcome> {
  const insert = async <T extends CompanyRecord>(collection: Collection, rows: T[]): Promise<void> => {
    if (rows.length > 0) await stored(collection).insertMany(rows);
  };
  const records = pairs.map(([, record]) => record);
  const meetings = pairs.flatMap(([seeded, record]) => meetingsOf(record, movesOf(seeded, record.score)));
  const tally: Record<string, number> = { version: 1 };
  for (const key of records.flatMap(({ status, stage }) => [`byStatus.${status}`, `byStage.${stage.id}`]))
    tally[key] = (tally[key] ?? 0) + 1;
  const labels = records.flatMap(({ tags, source }) => [
    labelOf('source', source.platform, jobId),
    ...tags.map((tag) => labelOf('tag', tag, jobId)),
  ]);

  await stored(candidateCollection).bulkWrite(
    records.map(({ candidateId: _id, personalInfo: { email }, createdAt }) => ({
      updateOne: {
        filter: { _id },
        update: { $set: { companyId, email }, $max: { lastAppliedAt: createdAt } },
        upsert: true,
      },
    })),
  );
  await insert(applicantCollection, records);
  await stored(jobCountsCollection).updateOne(
    { _id: jobId },
    { $set: { companyId }, $inc: tally },
    { upsert: true },
  );
  await stored(labelCollection).bulkWrite(
    [...new Map(labels.map(({ _id, ...label }) => [_id, label]))].map(([_id, label]) => ({
      updateOne: { filter: { _id }, update: { $set: { companyId, ...label } }, upsert: true },
    })),
  );
  await insert(
    interviewCopyCollection,
    meetings.map(({ copy }) => copy),
  );
  await insert(
    scorecardCollection,
    meetings.flatMap(({ scorecards }) => scorecards),
  );
  await insert(
    selfIdentificationCollection,
    pairs.map(([seeded, { _id }]) => ({ _id, companyId, ...seeded.selfIdentification })),
  );
  // Last, because the running service counts them at once.
  await insert(
    markCollection,
    records.map(({ _id: applicantId }) => ({ _id: newId(), companyId, applicantId })),
  );

  return {
    job: { _id: jobId, company: companyId, companyName, title, language },
    applications: records.map(({ source, createdAt }) => ({
      source: boardOf(source),
      at: createdAt.getTime(),
    })),
    hires: records
      .filter(({ status }) => status === 'hired')
      .map(({ _id, source, stageSince }) => ({
        applicantId: _id,
        source: boardOf(source),
        at: stageSince.getTime(),
      })),
    interviews: meetings.map(({ interview }) => interview),
  };
}
