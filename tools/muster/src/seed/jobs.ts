import type { CallInput } from '@muster/contracts/client';
import { JOBS } from '../demo/data/company';
import { OCCUPATIONS, type Occupation } from '../demo/data/occupations';
import type { Random } from './random';
import { ladderOf, LADDERS, placeName, type Trade } from './resumes';

type Body = CallInput<'POST /jobs'>['body'];

export interface Opening {
  body: Body;
  trade: Trade;
  applicants: number;
  /** When its applications came, in days before now. */
  days: { from: number; to: number };
}

const MAX_JOBS = 250;
const APPLICANTS_PER_JOB = 40;
const HISTORY_DAYS = 730;
const OPEN_SHARE = 0.3;
const OPEN_DAYS = 45;

const WRITTEN: Partial<Record<Trade, Body>> = {
  icuNurse: JOBS.nurse,
  electrician: JOBS.electrician,
  backendEngineer: JOBS.engineer,
  accountant: JOBS.accountant,
};

export function bodyFor(trade: Trade): Body {
  const { title, skills }: Occupation = OCCUPATIONS[trade];
  const { department = 'Services' } = WRITTEN[ladderOf(trade)[0] ?? trade] ?? {};
  const { location, benefits } = JOBS.nurse;
  return (
    WRITTEN[trade] ?? {
      title,
      department,
      location,
      benefits,
      description: `We are hiring a ${title} to join a growing team.`,
      requirements: ['2+ years of relevant experience'],
      skills: skills.split(', ').slice(0, 5),
    }
  );
}

/** Oldest first. A few draw thousands of applicants, as in life, and the last draws most. */
export function openingsFor(applicants: number, random: Random): Opening[] {
  const count = Math.min(MAX_JOBS, Math.ceil(applicants / APPLICANTS_PER_JOB));
  const draws = Array.from({ length: count }, (_, index) =>
    index === count - 1 ? 30 : 1 / (random.next() + 0.05),
  );
  const total = draws.reduce((sum, draw) => sum + draw, 0);
  let [drawn, given] = [0, 0];
  return draws.map((draw, index) => {
    const trade = index === count - 1 ? 'icuNurse' : random.one(LADDERS.flat());
    const body = bodyFor(trade);
    const isOpen = count - index <= Math.ceil(count * OPEN_SHARE);
    const to = isOpen
      ? 0
      : Math.round(OPEN_DAYS + (HISTORY_DAYS - 2 * OPEN_DAYS) * (1 - index / (count * (1 - OPEN_SHARE))));
    const share = Math.round(((drawn += draw) / total) * applicants) - given;
    given += share;
    return {
      body: { ...body, title: `${body.title} (${placeName(random)})`, status: isOpen ? 'active' : 'closed' },
      trade,
      applicants: share,
      days: { from: to + OPEN_DAYS, to },
    };
  });
}
