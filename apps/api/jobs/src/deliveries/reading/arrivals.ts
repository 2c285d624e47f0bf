// The envelopes of Indeed's and JobTarget's deliveries. The names inside them are partly unconfirmed.
import { EMAIL_PATTERN, type PersonalInfo } from '@muster/contracts';
import { Refusal, refusalAt } from '@muster/server/runtime';
import type { Arrival } from '../deliveries';
import { DATE_FORMAT } from '../questions/documents';
import { answersIn } from './answers';
import { fieldsOf, isFields, lineOf, proseOf, type Fields } from './loose';
import { resumeIn } from './resume';

const COVER_LETTER_CHARACTERS = 100_000;

function required(value: unknown, path: string): string {
  const text = lineOf(value);
  if (!text) throw refusalAt(path, `The application has no ${path}`, { code: 'required' });
  return text;
}

function placeOf(value: unknown): string {
  const parts = isFields(value) ? [value.city, value.state, value.country] : [value];
  return lineOf(
    parts
      .map((part) => lineOf(part))
      .filter(Boolean)
      .join(', '),
    300,
  );
}

function nameOf(applicant: Fields, email: string): Pick<PersonalInfo, 'firstName' | 'lastName'> {
  const [firstName, lastName] = [lineOf(applicant.firstName, 100), lineOf(applicant.lastName, 100)];
  const fullName = lineOf(applicant.fullName, 200);
  if ((firstName && lastName) || !fullName)
    return { firstName: firstName || (lastName ? '' : lineOf(email.split('@')[0], 100)), lastName };
  const [first, ...rest] = fullName.split(/\s+/);
  return { firstName: lineOf(first, 100), lastName: lineOf(rest.join(' '), 100) };
}

function personOf(applicant: Fields): PersonalInfo {
  const email = required(applicant.email, 'applicant.email').toLowerCase();
  if (email.length > 254 || !EMAIL_PATTERN.test(email))
    throw new Refusal('DELIVERY_UNUSABLE', { message: 'applicant.email is not an email address' });
  const built = fieldsOf(fieldsOf(applicant.resume).json);
  return {
    ...nameOf(applicant, email),
    email,
    phone: lineOf(applicant.phoneNumber, 40) || lineOf(applicant.phone, 40),
    location: placeOf(applicant.location) || placeOf(applicant.address) || placeOf(built.location),
  };
}

function readerOf(body: Fields, dateFormat?: string): Arrival['read'] {
  const applicant = fieldsOf(body.applicant);
  const personalInfo = personOf(applicant);
  return (job) => ({
    details: {
      personalInfo,
      coverLetter: proseOf(applicant.coverletter ?? applicant.coverLetter, COVER_LETTER_CHARACTERS),
      answers: answersIn(body, job, dateFormat),
    },
    resume: resumeIn(fieldsOf(applicant.resume), personalInfo),
  });
}

export function indeedArrival(body: Fields): Arrival {
  const id = required(body.id, 'id');
  const millis = Number(lineOf(body.appliedOnMillis));
  return {
    provider: 'indeed',
    key: id,
    externalId: id,
    jobId: required(fieldsOf(body.job).jobId, 'job.jobId'),
    site: 'indeed',
    isTest: false,
    appliedAt: millis > 0 ? new Date(millis) : undefined,
    read: readerOf(body, DATE_FORMAT),
  };
}

/** Without an id, only the very same body counts as sent again. */
export function jobTargetArrival(body: Fields, jobId: string, bodyDigest: string): Arrival {
  const externalId = lineOf(body.applicantGuid) || undefined;
  return {
    provider: 'jobtarget',
    key: `${jobId}:${externalId ?? (lineOf(body.id) || bodyDigest)}`,
    externalId,
    jobId,
    site: lineOf(isFields(body.source) ? body.source.name : body.source, 100) || 'jobtarget',
    isTest: false,
    read: readerOf(body),
  };
}
