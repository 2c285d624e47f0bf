import type { Job } from '@muster/contracts';
import type { Client } from '@muster/contracts/client';
import { DAY_MS, utcDayAt } from '@muster/time';
import { Crowd } from '../seed/applicants';
import { Fates, signatureOf } from '../seed/fates';
import { writeHistory } from '../seed/history';
import type { Instance } from '../seed/instance';
import { bodyFor, type Opening } from '../seed/jobs';
import { Random } from '../seed/random';
import type { Trade } from '../seed/resumes';
import { JOBS } from './data/company';

const ODDS = { interview: 0.65, offer: 0.33, hired: 0.78 };
const RESUMES_PER_TRADE = 12;
const DAYS_OPEN = 35;

/** Oldest first: the trade, the title, how many applied, and how many days ago the last of them did. */
const CLOSED: [Trade, string, number, number][] = [
  ['wardNurse', 'Staff Nurse, Orthopedics', 34, 330],
  ['bookkeeper', 'Payroll Bookkeeper', 24, 300],
  ['nursingAssistant', 'Nursing Assistant, Rehabilitation', 38, 270],
  ['javaEngineer', 'Integration Engineer', 30, 245],
  ['houseElectrician', 'Maintenance Electrician', 22, 215],
  ['icuNurse', 'Registered Nurse, Cardiac Care', 41, 190],
  ['cook', 'Line Cook, Patient Meals', 27, 150],
  ['wardNurse', 'Staff Nurse, Medical-Surgical', 44, 140],
  ['accountant', 'Grants Accountant', 29, 115],
  ['backendEngineer', 'Platform Engineer', 47, 95],
  ['nursingAssistant', 'Nursing Assistant, Nights', 39, 75],
  ['apprentice', 'Apprentice Electrician', 26, 55],
  ['frontendDeveloper', 'Frontend Developer', 42, 35],
  ['icuNurse', 'Registered Nurse, Emergency', 46, 22],
];

const OPEN: [Trade, string, number][] = [
  ['icuNurse', JOBS.nurse.title, 17],
  ['electrician', JOBS.electrician.title, 8],
  ['backendEngineer', JOBS.engineer.title, 19],
  ['accountant', JOBS.accountant.title, 9],
];

/** In dollars for each applicant that the job drew. */
const PRICES = { indeed: 9, linkedin: 15 };

const OPENINGS: Opening[] = [
  ...CLOSED.map(([trade, title, applicants, to]): Opening => {
    const body = { ...bodyFor(trade), title, status: 'closed', openings: 3, distribution: undefined };
    return { trade, applicants, body, days: { from: to + DAYS_OPEN, to } };
  }),
  ...OPEN.map(([trade, title, applicants]) => ({
    trade,
    applicants,
    body: { ...bodyFor(trade), title },
    days: { from: 24, to: 1 },
  })),
];

export const PAST_APPLICANTS = OPENINGS.reduce((sum, { applicants }) => sum + applicants, 0);

async function pay(recruiter: Client, { job, applicants, days }: Opening & { job: Job }): Promise<void> {
  const date = utcDayAt(Date.now() - ((days.from + days.to) / 2) * DAY_MS);
  for (const [board, price] of Object.entries(PRICES))
    await recruiter('POST /job-distribution/expenses', {
      body: {
        board,
        jobId: job._id,
        date,
        amount: Math.ceil((applicants * price) / 25) * 25,
        note: 'Sponsored listing',
      },
    });
}

/** A year of earlier hiring, so that the last six months have a period to be compared with. */
export async function ensurePast(
  recruiter: Client,
  companyId: string,
  known: Job[],
  instance: Instance,
): Promise<void> {
  const openings = [];
  for (const opening of OPENINGS) {
    const { body } = opening;
    const job =
      known.find(({ title }) => title === body.title) ?? (await recruiter('POST /jobs', { body })).data;
    openings.push({ ...opening, job });
  }
  const doneJobIds = (await recruiter('GET /applicants/counts')).data.byJob.map(({ jobId }) => jobId);
  const { data: company } = await recruiter('GET /companies/:companyId', { params: { companyId } });
  const members = (await recruiter('GET /team/members')).data;
  const team = members
    .sort((a, b) => Number(b.role === 'admin') - Number(a.role === 'admin'))
    .map(signatureOf);

  const random = new Random();
  const crowd = new Crowd(
    random,
    new Fates(random, { team, timeZone: company.timeZone, odds: ODDS }),
    RESUMES_PER_TRADE,
  );
  await writeHistory({ company, crowd, openings, doneJobIds }, instance);
  for (const opening of openings) if (!doneJobIds.includes(opening.job._id)) await pay(recruiter, opening);
}
