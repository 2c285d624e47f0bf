import type { ExperienceEntry } from '@muster/contracts';
import { strengthOf, type Shown } from '../job/lexicon';
import type { ReadJob } from '../job/read-job';
import { between, ramp } from '../scale';
import { contentOf } from './content';
import type { Kinship } from './kinship';
import { monthsOf, yearsIn } from './months';
import { passagesOfRole, type Passage } from './passages';

export interface Role {
  entry: ExperienceEntry;
  passages: Passage[];
  months: [from: number, to: number];
  /** Everything that its title and lines claim. */
  shown: Shown;
  /** How like the advertised job it is, from 0 to 1. */
  relevance: number;
  /** Its title, such as "Senior Engineer", names the job's occupation but no field of work. */
  vague: boolean;
}

export interface Career {
  roles: Role[];
  /** Of relevant work. */
  years: number;
  /** From 0 to 1. It falls with years of other work since the last relevant role, and never with a gap. */
  freshness: number;
  /** The degree or course nearest to the job, and its likeness. */
  study?: { passage: Passage; likeness: number };
  /** How far related work or study stands behind what the resume only names, from 0 to 1. */
  backing: number;
}

/** What a matching title earns with no line to bear it out. */
const TITLE_ALONE = 0.76;
const VAGUE_TITLE_ALONE = 0.5;
const WITHOUT_SPECIALISM = 0.8;
const FULL_CONTENT = 0.92;
/** Even under a title that says nothing, a few shared tasks set a neighbouring trade above an unrelated one. */
const LEAST_TRUST = 0.2;

export function mergedClaims(passages: Passage[]): Shown {
  const merged: Shown = new Map();
  for (const { claims } of passages)
    for (const { shown, standing } of claims)
      for (const [key, strength] of standing === 'held' ? shown : [])
        merged.set(key, Math.max(strength, merged.get(key) ?? 0));
  return merged;
}

function relevanceOf(
  { likeness, ceiling, standing }: Kinship,
  passages: Passage[],
  shown: Shown,
  job: ReadJob,
): number {
  const { amount, focus } = contentOf(passages, job);
  const least = likeness * (job.title.vague ? VAGUE_TITLE_ALONE : TITLE_ALONE);
  // The less the title says, the more it takes: a few shared words are chance, and most lines must be about this work.
  const unaided = ramp(amount, 0, FULL_CONTENT) ** 2 * ramp(focus, 0.1, 0.55);
  const relevance = between(
    least,
    Math.max(ceiling, likeness),
    between(unaided, amount, Math.max(likeness, LEAST_TRUST)),
  );
  const { specialisms } = job.title;
  const strengths = specialisms.map((term) => strengthOf(term, shown));
  // One that the vocabulary lacks may be there under another name.
  const without = specialisms.some(({ concept }) => concept)
    ? WITHOUT_SPECIALISM
    : Math.sqrt(WITHOUT_SPECIALISM);
  return relevance * standing * (specialisms.length > 0 ? between(without, 1, Math.max(...strengths)) : 1);
}

/** How much of a role's time counts as relevant work. */
export const shareOfRole = ({ relevance }: Role): number => ramp(relevance, 0.22, 0.72);

function freshnessOf(roles: Role[]): number {
  const best = Math.max(0, ...roles.map(({ relevance }) => relevance));
  const left = Math.max(
    0,
    ...roles.filter(({ relevance }) => relevance >= best / 2).map(({ months }) => months[1]),
  );
  const since = roles.map(({ months: [from, to] }) => ({
    months: [Math.max(from, left), to] as [number, number],
  }));
  return left > 0
    ? between(
        1,
        0.55,
        ramp(
          yearsIn(since, () => 1),
          1,
          8,
        ),
      )
    : 1;
}

function studyOf(passages: Passage[], job: ReadJob): Career['study'] {
  const likenessOf = ({ claims }: Passage): number =>
    Math.max(
      0,
      ...claims.map(({ shown, topics }) =>
        Math.max(
          topics.some((topic) => topic.startsWith('#')) ? 0.8 : 0,
          ...job.title.terms.map((term) => (term.weight >= 1 ? strengthOf(term, shown) : 0)),
        ),
      ),
    );
  return passages
    .filter(({ setting }) => setting === 'education')
    .map((passage) => ({ passage, likeness: likenessOf(passage) }))
    .sort((a, b) => b.likeness - a.likeness)[0];
}

export function careerOf(
  kinships: Map<ExperienceEntry, Kinship>,
  doubted: Set<ExperienceEntry>,
  passages: Passage[],
  job: ReadJob,
  now: Date,
): Career {
  const roles = [...kinships].map(([entry, kinship]): Role => {
    const own = passagesOfRole(passages, entry);
    const shown = mergedClaims(own);
    const relevance = relevanceOf(kinship, doubted.has(entry) ? [] : own, shown, job);
    return { entry, passages: own, months: monthsOf(entry, now), shown, relevance, vague: kinship.vague };
  });
  const years = yearsIn(roles, shareOfRole);
  const study = studyOf(passages, job);
  const best = Math.max(0, ...roles.map(({ relevance }) => relevance));
  // Where no roles could be read, the resume's sentences are all there is to go by.
  const prose =
    roles.length === 0
      ? contentOf(
          passages.filter(({ form }) => form === 'prose'),
          job,
        )
      : undefined;
  const backing = Math.max(
    ramp(best, 0.1, 0.75) * between(0.75, 1, ramp(years, 0, 2)),
    0.45 * (study?.likeness ?? 0),
    prose ? 0.8 * prose.amount * ramp(prose.focus, 0.1, 0.5) : 0,
  );
  return { roles, years, freshness: freshnessOf(roles), study, backing };
}
