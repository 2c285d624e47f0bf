import { createHash } from 'node:crypto';
import type { Job, SeedBatch, SeededApplicant, SelfIdentification } from '@muster/contracts';
import { DAY_MS } from '@muster/time';
import { TOWNS } from '../demo/data/people';
import type { Fates } from './fates';
import type { Opening } from './jobs';
import { weighted, type Random } from './random';
import { ladderOf, LADDERS, placeName, resumeIn, type Trade } from './resumes';
import { CHINESE_NAMES, FAMILY_NAMES, FIRST_NAMES, TAGS } from './words';

type Person = Pick<SeededApplicant, 'candidateId' | 'personalInfo'>;

const BATCH_SIZE = 500;
/** Each resume is scored once for the batch, and then stands for up to this many of its applicants. */
const APPLICANTS_PER_RESUME = 8;
const FEWEST_RESUMES = 40;

const SOURCES = weighted([
  [{ type: 'job_board', platform: 'indeed' }, 7],
  [{ type: 'direct_application', platform: 'company_website' }, 5],
  [{ type: 'job_board', platform: 'linkedin' }, 4],
  [{ type: 'referral', platform: 'employee_referral' }, 2],
  [{ type: 'job_board', platform: 'glassdoor' }, 1],
  [{ type: 'job_board', platform: 'adzuna' }, 1],
]);
const SEXES = weighted<SelfIdentification['sex']>([
  ['female', 10],
  ['male', 8],
  ['declined', 1],
  [undefined, 1],
]);
const ETHNICITIES = weighted<SelfIdentification['ethnicity']>([
  ['white', 40],
  ['hispanic', 19],
  ['black', 14],
  ['asian', 13],
  ['two-or-more', 3],
  ['native-american', 1],
  ['declined', 6],
  [undefined, 4],
]);

/** Makes up the people and their applications. */
export class Crowd {
  private readonly resumes = new Map<string, string>();
  /** Of earlier jobs, by ladder. Some apply again. */
  private readonly earlier = new Map<Trade[], Person[]>();
  private count = 0;

  constructor(
    private readonly random: Random,
    private readonly fates: Fates,
    private readonly resumesPerTrade = 120,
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
        const appliedAt = Math.round(this.fates.now - 60_000 - (to + random.next() * (from - to)) * DAY_MS);
        return {
          ...((random.chance(0.08) && returning.pop()) || this.newPerson(job)),
          resume: index % resumes.length,
          source: { ...random.one(SOURCES), details: {} },
          answers: this.answersTo(job),
          selfIdentification: { sex: random.one(SEXES), ethnicity: random.one(ETHNICITIES) },
          keepForOtherJobs: random.chance(0.5),
          tags: random.chance(0.15) ? random.some(TAGS, random.between(1, 2)) : [],
          appliedAt,
          fate: this.fates.of(appliedAt, job),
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
    const key = `${trade} ${this.random.between(1, this.resumesPerTrade)}`;
    const text = this.resumes.get(key) ?? resumeIn(trade, this.random, new Date(this.fates.now));
    this.resumes.set(key, text);
    return text;
  }

  private newPerson({ company }: Job): Person {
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
      candidateId: createHash('sha256').update(`${company}:${number}`).digest('hex').slice(0, 24),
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
}
