import {
  publicJob,
  type Job,
  type JobWithPast,
  type PublicJob,
  type ScreeningQuestion,
} from '@muster/contracts';
import { asHtml, asPlainText } from '@muster/rich-text';
import { settings } from '@muster/server/runtime';
import { careersUrlOf, presentEmployer, type EmployerRecord } from '../employer/employer';
import { hasExpired, type JobRecord, type Question } from './job';

const presentQuestion = (question: Question): ScreeningQuestion => ({ ...question, _id: question.id });

export const shownSalary = ({ salary }: JobRecord): JobRecord['salary'] =>
  salary?.showSalary ? salary : undefined;

export const addressesOf = (
  { _id }: Pick<JobRecord, '_id'>,
  employer: Pick<EmployerRecord, 'slug'>,
): Pick<Job, 'applyUrl' | 'jobUrl'> => ({
  applyUrl: `${settings().PUBLIC_URL}/apply/${_id}`,
  jobUrl: `${careersUrlOf(employer)}/${_id}`,
});

export function presentJob(job: JobRecord, employer: EmployerRecord): Job {
  return {
    ...job,
    ...presentEmployer(employer),
    ...addressesOf(job, employer),
    company: job.companyId,
    listedOnGoogle: job.distribution?.googleForJobs ?? true,
    status: hasExpired(job, new Date()) ? 'closed' : job.status,
    descriptionHtml: asHtml(job.description),
    descriptionText: asPlainText(job.description),
    screeningQuestions: job.screeningQuestions.map(presentQuestion),
    createdAt: job.createdAt.toISOString(),
    updatedAt: job.updatedAt.toISOString(),
    publishedAt: job.publishedAt?.toISOString(),
    closesAt: job.closesAt?.toISOString(),
    closedAt: job.closedAt?.toISOString(),
    reopenedAt: job.reopenedAt?.toISOString(),
  };
}

export const presentJobWithPast = (job: JobRecord, employer: EmployerRecord): JobWithPast => ({
  ...presentJob(job, employer),
  deletedAt: job.deletedAt?.toISOString(),
  stageMoves: job.stageMoves,
  earlierQuestions: job.earlierQuestions.map(({ version, questions, replacedAt }) => ({
    version,
    questions: questions.map(presentQuestion),
    replacedAt: replacedAt.toISOString(),
  })),
});

/** Keeps only the fields that the contract calls public, so a new field is private until it is listed there. */
export const presentPublicJob = (job: JobRecord, employer: EmployerRecord): PublicJob =>
  publicJob.parse({ ...presentJob(job, employer), salary: shownSalary(job) });
