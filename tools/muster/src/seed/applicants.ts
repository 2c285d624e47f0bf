import { randomBytes } from 'node:crypto';
import {
  STANDARD_REJECTION_REASONS,
  type ApplicantStatus,
  type Job,
  type SeedBatch,
  type SeededApplicant,
  type Signature,
} from '@muster/contracts';
import { SOURCES, TOWNS } from '../demo/data/people';
import type { Opening } from './jobs';
import type { Random } from './random';
import { ladderOf, LADDERS, placeName, resumeIn, type Trade } from './resumes';
import { CHINESE_NAMES, FAMILY_NAMES, FIRST_NAMES, TAGS } from './words';

type Person = Pick<SeededApplicant, 'candidateId' | 'personalInfo'>;

const DAY_MS = 24 * 60 * 60_000;
const BATCH_SIZE = 500;
const RESUMES_PER_TRADE = 120;
/** Each resume is scored once for the batch, and then stands for up to this many of its applicants. */
const APPLICANTS_PER_RESUME = 8;
const FEWEST_RESUMES = 40;
/** The share of each status that is taken on to the next. */
const FUNNEL: [ApplicantStatus, number][] = [
  ['interview', 0.12],
  ['offer', 0.15],
  ['hired', 0.7],
];

/** Makes up the people, and what became of their applications. */
export class Crowd {
  private readonly resumes = new Map<string, string>();
  /** Of earlier jobs, by ladder. Some apply again. */
  private readonly earlier = new Map<Trade[], Person[]>();
  private count = 0;

  constructor(
    private readonly random: Random,
    private readonly team: Signature[],
    private readonly now: Date,
  ) {}

  *batchesFor(opening: Opening, job: Job): Generator<Pick<SeedBatch, 'resumes' | 'applicants'>> {
    const { random } = this;
    const ladder = ladderOf(opening.trade);
    const returning = this.earlier.get(ladder) ?? [];
    for (let left = opening.applicants; left > 0; left -= BATCH_SIZE) {
      const size = Math.min(left, BATCH_SIZE);
      const resumes = Array.from(
        { length: Math.min(size, Math.max(FEWEST_RESUMES, Math.ceil(size / APPLICANTS_PER_RESUME))) },
        () =>
          this.resumeIn(
            random.chance(0.45) ? opening.trade : random.one(random.chance(0.6) ? ladder : LADDERS.flat()),
          ),
      );
      const applicants = Array.from({ length: size }, (_, index): SeededApplicant => {
        const { from, to } = opening.days;
        const appliedAt = Math.round(
          this.now.getTime() - 60_000 - (to + random.next() * (from - to)) * DAY_MS,
        );
        return {
          ...((random.chance(0.08) && returning.pop()) || this.newPerson()),
          resume: index % resumes.length,
          source: { ...random.one(SOURCES), details: {} },
          answers: this.answersTo(job),
          keepForOtherJobs: random.chance(0.5),
          tags: random.chance(0.15) ? random.some(TAGS, random.between(1, 2)) : [],
          appliedAt,
          moves: this.movesAfter(appliedAt, to > 0),
        };
      });
      this.earlier.set(
        ladder,
        applicants.map(({ candidateId, personalInfo }) => ({ candidateId, personalInfo })),
      );
      yield { resumes, applicants };
    }
  }

  private resumeIn(trade: Trade): string {
    const key = `${trade} ${this.random.between(1, RESUMES_PER_TRADE)}`;
    const text = this.resumes.get(key) ?? resumeIn(trade, this.random, this.now);
    this.resumes.set(key, text);
    return text;
  }

  private newPerson(): Person {
    const { random } = this;
    const number = (this.count += 1);
    const surname = (): string => (random.chance(0.4) ? random.one(FAMILY_NAMES) : placeName(random));
    const [firstName, lastName] = random.chance(0.005)
      ? [random.one(CHINESE_NAMES.first), random.one(CHINESE_NAMES.family)]
      : [random.one(FIRST_NAMES), random.chance(0.06) ? `${surname()}-${surname()}` : surname()];
    const mailbox = `${firstName}.${lastName}`
      .normalize('NFD')
      .toLowerCase()
      .replace(/[^a-z.]/g, '')
      .replace(/^\./, '');
    // No exchange begins with a zero, so none of these rings anywhere.
    const phone = `(${200 + (number % 700)}) 055-${String(Math.floor(number / 700)).padStart(4, '0')}`;
    return {
      candidateId: randomBytes(12).toString('hex'),
      personalInfo: {
        firstName,
        lastName,
        email: `${mailbox}${number}@example.com`,
        phone,
        location: random.one(TOWNS),
      },
    };
  }

  private answersTo({ screeningQuestions }: Job): SeededApplicant['answers'] {
    const answers = screeningQuestions.map(({ id, type, options }) => {
      if (type === 'yes_no') return [id, this.random.chance(0.9) ? 'Yes' : 'No'] as const;
      return [
        id,
        options.length > 0 ? this.random.one(options) : 'A tool that my whole team now uses.',
      ] as const;
    });
    return Object.fromEntries(answers);
  }

  private movesAfter(appliedAt: number, isClosed: boolean): SeededApplicant['moves'] {
    const { random } = this;
    const moves: SeededApplicant['moves'] = [];
    const add = (to: ApplicantStatus): void => {
      const at = Math.round((moves.at(-1)?.at ?? appliedAt) + (0.5 + 8 * random.next()) * DAY_MS);
      const rejectionReason = to === 'rejected' ? random.one(STANDARD_REJECTION_REASONS) : undefined;
      moves.push({ to, at, by: random.one(this.team), rejectionReason });
    };
    for (const [status, share] of FUNNEL) {
      if (!random.chance(share)) break;
      add(status);
    }
    if (moves.at(-1)?.to !== 'hired' && random.chance(isClosed ? 1 : 0.35)) add('rejected');
    return moves.filter(({ at }) => at < this.now.getTime());
  }
}
