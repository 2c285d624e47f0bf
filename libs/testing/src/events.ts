import { randomBytes } from 'node:crypto';

const newId = () => randomBytes(12).toString('hex');

/** A move that no applicant stands for, and that shows in the counts once it is consumed. */
export const moveEvent = (job, to: string, schemaVersion = 1) => ({
  id: newId(),
  type: 'applicant.moved',
  schemaVersion,
  companyId: job.company,
  recordVersion: 1,
  actorId: null,
  origin: 'system',
  depth: 0,
  requestId: 'test',
  occurredAt: new Date().toISOString(),
  data: { applicantId: newId(), jobId: job._id, from: null, to, fromStage: null, toStage: to },
});
