import type { ExperienceEntry } from '@muster/contracts';
import { keysOfTerm, strengthOf } from '../job/lexicon';
import type { Term } from '../job/needs';
import type { ReadJob } from '../job/read-job';
import { titleOf, type Title } from '../job/title';
import { HELPER_WORD } from '../language/abroad';
import { lineageOf, type Concept, type Phrase } from '../language/concepts';
import type { Language } from '../language/detect';
import { between, ramp } from '../scale';
import { areNear, GENERAL, type Field } from '../vocabulary';
import type { Passage } from './passages';

/** What a role's title says of its likeness to the job. */
export interface Kinship {
  /** From 0 to 1, like `ceiling`. */
  likeness: number;
  /** The most that its lines can raise it to: a cashier's cannot make a nurse. */
  ceiling: number;
  /** The share that is left when it ranks below the job, as an apprentice's does. */
  standing: number;
  /** The title is like the job's, but does not show that the work is the same. */
  vague: boolean;
}

/** The ceiling of a title that says nothing either way. */
const UNKNOWN_TITLE = 0.85;
const WIDER_TITLE = 0.65;
const PERHAPS_THE_SAME = 0.58;
const SIGNS_OF_SAME_FIELD = 3;
const PART_OF_TITLE = 0.3;

type Bounds = [likeness: number, ceiling: number];

const occupationsAbove = (concept: Concept): Concept[] =>
  lineageOf(concept).filter(({ occupation }) => occupation);

function ofFields(wanted: Field, held: Field): Bounds {
  if (wanted === held) return [0.48, 0.78];
  return areNear(wanted, held) ? [0.33, 0.45] : [0, 0.2];
}

/** Whether the role has the word that sets the occupation apart: a teacher at a primary school is a primary teacher. */
const showsKind = ({ keys: [kind] }: Concept, held: Concept, passages: Passage[]): boolean =>
  kind !== undefined &&
  !held.keys.includes(kind) &&
  passages.some(({ tokens }) => tokens.some(({ key }) => key === kind));

function ofOccupations(wanted: Concept, held: Concept, passages: Passage[]): Bounds {
  const [above, aboveHeld] = [occupationsAbove(wanted), occupationsAbove(held)];
  if (aboveHeld.includes(wanted)) return [1, 1];
  // Nurses often leave "registered" out of their titles.
  if (above.includes(held) && wanted.credential && !held.credential) return [0.97, 1];
  if (above.includes(held))
    return showsKind(
      wanted,
      held,
      passages.filter(({ setting }) => setting === 'title'),
    )
      ? [0.95, 1]
      : [0.72, 0.95];
  if (above.some((concept) => aboveHeld.includes(concept))) return [0.58, 0.82];
  return ofFields(wanted.field, held.field);
}

function sharedWords({ title, lexicon }: ReadJob, held: Title): number {
  const shown = lexicon.shownBy(held.phrases);
  const shareOf = (terms: Term[]): number =>
    terms.reduce((sum, term) => sum + term.weight * strengthOf(term, shown) ** 2, 0) /
    (terms.reduce((sum, { weight }) => sum + weight, 0) || 1);
  const telling = title.terms.filter(({ weight }) => weight >= 1);
  if (telling.length === 0) return shareOf(title.terms);
  // A document control technician is no pest control technician.
  return shareOf(telling) === 0 ? 0.4 * shareOf(title.terms) : (shareOf(title.terms) + shareOf(telling)) / 2;
}

/** All that names the role's work is in the job's title: a "Fundraiser", for a "Fundraising Events Officer". */
function isWiderTitle({ title, lexicon }: ReadJob, held: Title): boolean {
  const telling = held.phrases.filter(({ tokens: [first], concept }) =>
    held.occupations.length > 0
      ? concept?.occupation
      : !HELPER_WORD.test(first.word) &&
        held.terms.some(({ key, weight }) => weight >= 1 && key === (concept?.id ?? first.key)),
  );
  const isInTitle = (phrase: Phrase): boolean => {
    const shown = lexicon.shownBy([phrase]);
    return title.terms.some((term) => term.weight >= 1 && strengthOf(term, shown) >= 0.8);
  };
  return telling.length > 0 && telling.every(isInTitle);
}

const MIN_SIGNS_OF_FIELD = 2;

/** The field that the role's lines speak of, leaving aside the job's own words, which anyone can add. */
function fieldOfLines(passages: Passage[], { lexicon }: ReadJob): Field | undefined {
  const concepts = new Set(
    passages.flatMap(({ phrases }) =>
      phrases.flatMap((phrase) =>
        phrase.concept && phrase.concept.field !== GENERAL && !lexicon.names(phrase.concept)
          ? [phrase.concept]
          : [],
      ),
    ),
  );
  const fields = [...concepts].map(({ field }) => field);
  const countOf = (field: Field): number => fields.filter((other) => other === field).length;
  const [leader] = [...new Set(fields)].sort((a, b) => countOf(b) - countOf(a));
  return leader && countOf(leader) >= Math.max(MIN_SIGNS_OF_FIELD, fields.length / 2) ? leader : undefined;
}

/** "Senior Engineer", for a software engineer's job. */
function namesOnlyTheNoun({ title }: ReadJob, { terms }: Title): boolean {
  const words = title.terms.flatMap(keysOfTerm);
  return terms.length === 1 && terms.every(({ key, weight }) => weight < 1 && words.includes(key));
}

function boundsOf(job: ReadJob, held: Title, passages: Passage[] = []): Bounds {
  const { field } = job.lexicon;
  const pairs = job.title.occupations.flatMap((wanted) =>
    held.occupations.map((own) => ofOccupations(wanted, own, passages)),
  );
  const shared = sharedWords(job, held);
  const namesField = job.lexicon.topicsOf(held.phrases).length > 0;
  if (pairs.length > 0) {
    const [likeness, ceiling] = pairs.reduce((best, next) => (next[0] > best[0] ? next : best));
    // An "Editor" may be a video editor, though the vocabulary knows a different one.
    if (likeness < PERHAPS_THE_SAME && isWiderTitle(job, held)) return [PERHAPS_THE_SAME, 0.95];
    // A dental receptionist works beside a hygienist, and a "Crane Driver" is no driver. Their lines decide.
    return [likeness, Math.max(ceiling, namesField || shared > PART_OF_TITLE ? UNKNOWN_TITLE : 0)];
  }

  // Half of a title is more often a look-alike than half of the work.
  const words = Math.max(shared ** 3, isWiderTitle(job, held) ? WIDER_TITLE : 0);
  const [own] = held.occupations;
  if (words > 0.85) return [words, 1];
  if (own && !field) {
    // The job is of no known field, but may speak the language of this occupation's.
    const spoken = ramp(job.signsOfFields.get(own.field) ?? 0, 0, SIGNS_OF_SAME_FIELD);
    return [Math.max(0.8 * words, 0.48 * spoken ** 2), between(0.35, 0.95, Math.max(words, spoken))];
  }
  if (own && field) {
    const [likeness, ceiling] = ofFields(field, own.field);
    // The job's own occupation is not known, so one in its field may be the very same.
    return [
      Math.max(likeness, words * (likeness > 0 ? 1 : 0.6)),
      Math.max(Math.min(ceiling * 1.35, 0.95), words),
    ];
  }
  // An "Electrical Apprentice" names no occupation, but names its craft.
  const crafts = job.title.occupations.flatMap(lineageOf);
  if (held.phrases.some(({ concept }) => concept && crafts.includes(concept)))
    return [Math.max(words, 0.72), 0.95];
  const ofLines = field && fieldOfLines(passages, job);
  if (namesOnlyTheNoun(job, held) && (!ofLines || ofLines === field))
    return [Math.max(words, ofLines ? 0.8 : 0.48), 0.95];
  if (namesField) return [Math.max(words, 0.48), 0.9];
  const ceiling = field && ofLines ? Math.min(1.45 * ofFields(field, ofLines)[1], 0.95) : UNKNOWN_TITLE;
  return [words, between(ceiling, 1, words)];
}

function standingOf(wanted: Title, { rank }: Title): number {
  if (wanted.rank === 'helper' || rank === wanted.rank) return 1;
  if (rank === 'helper') return wanted.rank === 'junior' ? 0.85 : 0.78;
  if (wanted.rank === 'leader') return rank === 'junior' ? 0.75 : rank === 'plain' ? 0.86 : 0.9;
  if (rank === 'junior') return wanted.rank === 'senior' ? 0.8 : 0.9;
  return wanted.rank === 'senior' && rank === 'plain' ? 0.96 : 1;
}

/** Outside English, the reader may have taken the title for the employer. */
const AS_EMPLOYER = 0.75;

export function kinshipOf(
  { title, company }: ExperienceEntry,
  passages: Passage[],
  job: ReadJob,
  language: Language,
): Kinship {
  const written = titleOf(title ?? company ?? '', language);
  // In "Senior Engineer, Backend", the field stands where the employer usually does.
  const widened = written.vague && title && company ? titleOf(`${company} ${title}`, language) : written;
  const held = widened.occupations.some(({ field }) => field === job.lexicon.field) ? widened : written;
  const [likeness, ceiling] = boundsOf(job, held, passages);
  const mayBeSwapped = language !== 'en' && title && company && held.occupations.length === 0;
  const swapped = mayBeSwapped ? AS_EMPLOYER * boundsOf(job, titleOf(company, language))[0] : 0;
  return {
    likeness: Math.max(likeness, swapped > AS_EMPLOYER ** 2 ? swapped : 0),
    ceiling,
    standing: standingOf(job.title, held),
    vague:
      (likeness > 0 && (held.vague || namesOnlyTheNoun(job, held))) ||
      (ceiling >= UNKNOWN_TITLE && sharedWords(job, held) > 0),
  };
}
