import { randomUUID } from 'node:crypto';
import { indeedDocumentOf } from '../deliveries/questions/documents';
import { fieldsOf, lineOf, listOf, type Fields } from '../deliveries/reading/loose';
import type { JobRecord } from '../jobs/job';

const YEARS_WORKED = 5;

/** Its resume repeats what the job asks for, so that the scorer has something to find. */
export function applicationFor(job: JobRecord, now: Date): Fields {
  const answerTo = ({
    type,
    format,
    options = [],
  }: {
    type: string;
    format?: string;
    options?: object[];
  }): unknown => {
    if (options.length > 0) return type === 'multiselect' ? options.slice(0, 1) : options[0];
    if (type === 'date') return now.toISOString().slice(0, 10).split('-').reverse().join('/');
    return format ? String(YEARS_WORKED) : 'A test answer';
  };
  const position = {
    title: job.title,
    company: 'Test Employer',
    startDateMonth: '1',
    startDateYear: String(now.getUTCFullYear() - YEARS_WORKED),
    endCurrent: true,
    description: [...job.responsibilities, ...job.requirements]
      .slice(0, 10)
      .map((line) => `- ${line}`)
      .join('\n'),
  };
  return {
    job: { jobId: job._id, jobTitle: job.title },
    applicant: {
      fullName: 'Test Applicant',
      firstName: 'Test',
      lastName: 'Applicant',
      email: 'test.applicant@example.com',
      phoneNumber: '+1 202 555 0100',
      coverletter: 'This application tests the delivery from Indeed.',
      resume: { json: { skills: job.skills.join(', '), positions: { _total: 1, values: [position] } } },
    },
    screenerQuestionsAndAnswers: {
      questionsAndAnswers: indeedDocumentOf(job).screenerQuestions.questions.map((question) => ({
        question,
        answer: answerTo(question),
      })),
    },
  };
}

/** Moves the fields of the flat shape that other systems write to where Indeed has them, and gives it an id and a time. */
export function inIndeedsShape(
  given: Fields,
  now: Date,
): { application: Fields; conversions: { from: string; to: string }[] } {
  const { timestamp, coverLetter, resume, answers, ...rest } = given;
  const { id: jobId, title, company, ...job } = fieldsOf(given.job);
  const conversions: { from: string; to: string }[] = [];
  const moved = (from: string, to: string, value: unknown, converted = value): Fields => {
    if (value === undefined) return {};
    conversions.push({ from, to });
    return { [to.slice(to.lastIndexOf('.') + 1)]: converted };
  };
  const pairs = listOf(answers)
    .map(fieldsOf)
    .map(({ questionId, answer }) => ({ question: { id: questionId }, answer }));
  const millis = typeof timestamp === 'number' ? timestamp : Date.parse(lineOf(timestamp));

  const application = {
    id: randomUUID().replaceAll('-', ''),
    appliedOnMillis: now.getTime(),
    ...moved('timestamp', 'appliedOnMillis', timestamp, millis || now.getTime()),
    ...moved('answers', 'screenerQuestionsAndAnswers', answers, { questionsAndAnswers: pairs }),
    ...rest,
    job: {
      ...moved('job.id', 'job.jobId', jobId),
      ...moved('job.title', 'job.jobTitle', title),
      ...moved('job.company', 'job.jobCompany', company),
      ...job,
    },
    applicant: {
      ...moved('coverLetter', 'applicant.coverletter', coverLetter),
      ...moved('resume', 'applicant.resume', resume, 'data' in fieldsOf(resume) ? { file: resume } : resume),
      ...fieldsOf(given.applicant),
    },
  };
  return { application, conversions };
}
