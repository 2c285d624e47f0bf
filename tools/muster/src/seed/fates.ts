import {
  firstStageOf,
  INTERVIEW_TYPES,
  STANDARD_REJECTION_REASONS,
  type ApplicantStatus,
  type Job,
  type SeededApplicant,
  type SeededMove,
  type Signature,
  type Stage,
  type StandardReasonId,
  type User,
} from '@muster/contracts';
import { DAY_MS } from '@muster/time';
import { zoned } from '@muster/time/days';
import type { Random } from './random';

interface Habits {
  /** The first makes the moves, and any may interview. */
  team: Signature[];
  timeZone: string;
  /** The share of the strong applicants at each status who are taken on to this one. */
  odds: Record<'interview' | 'offer' | 'hired', number>;
}

const NEXT_ROUND = 0.75;
const WITHDRAWS = 0.12;
/** The share that is turned down while the job is still open. */
const ANSWERED_EARLY = 0.6;

const REASONS: Record<'weak' | 'strong', StandardReasonId[]> = {
  weak: ['skills', 'skills', 'skills', 'experience', 'experience', 'licence', 'other'],
  strong: ['stronger', 'stronger', 'stronger', 'experience', 'pay', 'availability', 'unresponsive'],
};

export const signatureOf = ({
  _id: userId,
  firstName,
  lastName,
}: Pick<User, '_id' | 'firstName' | 'lastName'>): Signature => ({
  userId,
  name: `${firstName} ${lastName}`,
});

/** Makes up what people did about an application, up to now. */
export class Fates {
  readonly now = Date.now();

  constructor(
    private readonly random: Random,
    private readonly habits: Habits,
  ) {}

  of(appliedAt: number, job: Job): SeededApplicant['fate'] {
    // People judge for themselves, so they agree with the score often but not always.
    const bar = this.random.between(15, 45) + this.random.between(15, 45);
    const isOver = job.status === 'closed' || this.random.chance(ANSWERED_EARLY);
    const fate = (stages: Stage[], reasons: StandardReasonId[]): SeededMove[] => {
      const isEnded = ['hired', 'withdrawn'].includes(stages.at(-1)?.status ?? '');
      const ending = isOver && !isEnded ? [firstStageOf(job.pipeline, 'rejected')] : [];
      return this.dated([...stages, ...ending], appliedAt, reasons);
    };
    return { bar, ifStrong: fate(this.path(job), REASONS.strong), ifWeak: fate([], REASONS.weak) };
  }

  private path({ pipeline }: Job): Stage[] {
    const { random } = this;
    const { odds } = this.habits;
    const stage = (status: ApplicantStatus): Stage => firstStageOf(pipeline, status);
    if (!random.chance(odds.interview)) return [];
    const path = [stage('shortlisted')];
    for (const round of pipeline.filter(({ status }) => status === 'interview')) {
      if (path.length > 1 && !random.chance(NEXT_ROUND)) return path;
      path.push(round);
    }
    if (!random.chance(odds.offer)) return random.chance(WITHDRAWS) ? [...path, stage('withdrawn')] : path;
    return [...path, stage('offer'), stage(random.chance(odds.hired) ? 'hired' : 'withdrawn')];
  }

  private dated(stages: Stage[], appliedAt: number, reasons: StandardReasonId[]): SeededMove[] {
    const { random } = this;
    const moves: SeededMove[] = [];
    let at = appliedAt;
    for (const stage of stages) {
      at += Math.round((0.5 + 11 * random.next() * random.next()) * DAY_MS);
      if (at > this.now) break;
      const reason = stage.status === 'rejected' ? random.one(reasons) : undefined;
      const rejectionReason = STANDARD_REJECTION_REASONS.find(({ id }) => id === reason);
      const interview = stage.status === 'interview' ? this.interviewAfter(at) : undefined;
      const isHeld = interview !== undefined && interview.startsAt + DAY_MS < this.now;
      const by = this.habits.team[0] as Signature;
      moves.push({ stage, at, by, rejectionReason, interview: isHeld ? interview : undefined });
      at = interview ? interview.startsAt + DAY_MS : at;
    }
    return moves;
  }

  private interviewAfter(time: number): SeededMove['interview'] {
    const { random } = this;
    const { team, timeZone } = this.habits;
    const day = zoned(time + random.between(2, 6) * DAY_MS, timeZone);
    const start = day
      .add({ days: day.dayOfWeek > 5 ? 2 : 0 })
      .withPlainTime({ hour: random.one([9, 10, 11, 13, 14, 15, 16]) });
    return {
      startsAt: start.epochMilliseconds,
      duration: random.one([30, 45, 45, 60]),
      type: random.one(INTERVIEW_TYPES),
      interviewers: [...new Set([random.one(team), random.one(team.slice(-2))])],
    };
  }
}
