import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import type { Role } from '@muster/contracts';
import { createClient } from '@muster/contracts/client';
import { resumeAsPdf, type ResumeDraft } from '@muster/sample-resumes';
import { eventually } from './eventually';
import { stack } from './stack';

export const PASSWORD = 'Correct-horse-7';

export const uniqueEmail = (name = 'person') => `${name}.${randomUUID().slice(0, 13)}@example.com`;

export const tokenOf = (link = '') => link.split('/').at(-1) ?? '';

export const clientWith = (token?: string) =>
  createClient({ baseUrl: `${stack().url}/api`, token: () => token });

export const NURSE_JOB = {
  title: 'Registered Nurse',
  description: 'Care for adult patients on a busy surgical ward.',
  requirements: ['3+ years of nursing experience', 'BLS certification'],
  skills: ['Wound care', 'Medication administration', 'Patient assessment'],
};

export const NURSE: ResumeDraft = {
  name: 'Amara Okafor',
  email: 'amara.okafor@example.com',
  phone: '(312) 555-0142',
  location: 'Chicago, IL',
  summary: 'Registered nurse with years of adult surgical care.',
  experience: [
    {
      title: 'Registered Nurse',
      company: 'Lakeview General Hospital',
      dates: 'Mar 2017 - Present',
      bullets: [
        'Led wound care for a 32-bed surgical ward of adult patients',
        'Handled medication administration and patient assessment on every shift',
      ],
    },
  ],
  education: [
    { degree: 'Bachelor of Science in Nursing', institution: 'Prairie State University', year: '2016' },
  ],
  skills: ['Wound care', 'Medication administration', 'Patient assessment', 'Triage'],
  certifications: ['Basic Life Support (BLS)'],
};

export const CARPENTER: ResumeDraft = {
  name: 'Tomas Lindqvist',
  email: 'tomas.lindqvist@example.com',
  summary: 'Finish carpenter who builds stairs, cabinets and trim for period homes.',
  experience: [
    {
      title: 'Finish Carpenter',
      company: 'Oak Lane Joinery',
      dates: 'Jun 2015 - Present',
      bullets: [
        'Built and fitted staircases and kitchen cabinets',
        'Priced timber and read drawings for 40 renovations',
      ],
    },
  ],
  education: [{ degree: 'Diploma in Carpentry', institution: 'Northside Technical College', year: '2014' }],
  skills: ['Joinery', 'Cabinet making', 'Framing'],
};

export async function newUser() {
  const body = { firstName: 'Rita', lastName: 'Moreno', email: uniqueEmail('rita'), password: PASSWORD };
  const { token, user } = await clientWith()('POST /auth/register', { body });
  return { token, user, call: clientWith(token) };
}

/** A company of its own for each test, which is how tests share one stack. */
export async function newCompany(details = {}) {
  const recruiter = await newUser();
  const { call } = recruiter;
  const body = {
    name: 'Harbor Clinic',
    domain: 'example.com',
    industry: 'Healthcare',
    size: '51-200',
    ...details,
  };
  const { data: company } = await call('POST /companies', { body });

  const publishJob = async (job = {}) =>
    (await call('POST /jobs', { body: { ...NURSE_JOB, status: 'active', ...job } })).data;

  /** The applicant with this address, once reading and scoring have ended. */
  const screened = (email: string, jobId?: string) =>
    eventually(async () => {
      const { data: rows } = await call('GET /applicants', { query: { search: email, jobId } });
      assert.equal(rows.length, 1);
      assert.notEqual(rows[0].resume.parseStatus.status, 'processing');
      return (await call('GET /applicants/:id', { params: { id: rows[0]._id } })).data;
    });

  const addApplicant = async (job, application = {}) => screened(await apply(job, application), job._id);

  /** A colleague who has joined through an invitation. */
  const addMember = async (role: Role, firstName = 'Sam') => {
    const { data: invitation } = await call('POST /team/invitations', {
      body: { email: uniqueEmail('sam'), role },
    });
    const { token, user } = await clientWith()('POST /auth/invitation/:token/register', {
      params: { token: tokenOf(invitation.link) },
      body: { firstName, lastName: 'Ito', password: PASSWORD },
    });
    return { token, user, call: clientWith(token) };
  };

  return { ...recruiter, company, publishJob, screened, addApplicant, addMember };
}

export async function pdfOf(draft = NURSE) {
  return new File([await resumeAsPdf(draft)], 'resume.pdf', { type: 'application/pdf' });
}

/** Applies as an anonymous candidate, and returns their address. */
export async function apply(job, { resume = undefined as File | undefined, person = {}, ...fields } = {}) {
  const personalInfo = {
    firstName: 'Amara',
    lastName: 'Okafor',
    email: uniqueEmail(),
    phoneNumber: '+1 312 555 0142',
    ...person,
  };
  await clientWith()('POST /applicants/submit-application', {
    body: { personalInfo, position: { id: job._id }, ...fields },
    resume: resume ?? (await pdfOf()),
  });
  return personalInfo.email;
}

/** A window some days from now, in which slots are always in the future. */
export function windowIn(days: number, startTime = '09:00', endTime = '12:00') {
  return { date: new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10), startTime, endTime };
}
