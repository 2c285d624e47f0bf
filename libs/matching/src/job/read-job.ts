import { wordsOfField } from '../language/concepts';
import type { Language } from '../language/detect';
import { FIELDS, GENERAL, type Field } from '../vocabulary';
import { Wording } from '../gaming/pasted-advert';
import { distinctTerms, Lexicon } from './lexicon';
import { marksOf, type Mark } from './marks';
import { termsOf, type Need, type Term } from './needs';
import type { JobToMatch, Requirement } from './requirement';
import { idOf, languageOfJob, requirementsOf, textsOf } from './requirements';
import { tidyJob } from './tidy';
import { titleOf, type Title } from './title';

/** All that depends on the job alone. */
export interface ReadJob {
  job: JobToMatch;
  language: Language;
  title: Title;
  requirements: { id: string; requirement: Requirement }[];
  marks: Mark[];
  /** How many of the job's terms belong to each field of work. */
  signsOfFields: Map<Field, number>;
  lexicon: Lexicon;
  wording: Wording;
}

function needsIn(requirement: Requirement): Need[] {
  if ('needs' in requirement) return requirement.needs;
  if (requirement.kind === 'years') return requirement.subject ? [requirement.subject] : [];
  return requirement.kind === 'degree' && requirement.field ? [requirement.field] : [];
}

const MIN_SIGNS_OF_FIELD = 3;

/** That of the title's occupation, or else the one that most of the job's terms belong to. */
function fieldOf({ occupations }: Title, terms: Term[]): Field | undefined {
  if (occupations[0]) return occupations[0].field;
  const fields = terms.flatMap(({ concept }) =>
    concept && concept.field !== GENERAL ? [concept.field] : [],
  );
  const countOf = (field: Field): number => fields.filter((other) => other === field).length;
  const [leader] = [...new Set(fields)].sort((a, b) => countOf(b) - countOf(a));
  return leader && countOf(leader) >= Math.max(MIN_SIGNS_OF_FIELD, fields.length / 2) ? leader : undefined;
}

function signsOf(field: Field, terms: Term[], language: Language): number {
  const words = new Set(wordsOfField(field, language));
  return terms.filter(({ key, concept }) => (concept ? concept.field === field : words.has(key))).length;
}

function read(advertised: JobToMatch): ReadJob {
  const job = tidyJob(advertised);
  const language = languageOfJob(job);
  const requirements = requirementsOf(job, language);
  const title = titleOf(job.title, language);
  const needs = requirements.flatMap(needsIn);
  const options = needs.flatMap((need) => need.options);
  const all = [...title.terms, ...title.specialisms, ...termsOf(needs)];
  const ofWork = requirements.filter(({ kind }) => kind !== 'degree').flatMap(needsIn);
  const named = title.terms
    .filter(({ weight, concept }) => weight >= 1 && !concept)
    .map((term) => ({ ...term, weight: 1 }));
  const terms = distinctTerms([...named, ...title.specialisms, ...termsOf(ofWork)]);
  return {
    job,
    language,
    title,
    requirements: requirements.map((requirement) => ({ id: idOf(requirement), requirement })),
    signsOfFields: new Map(FIELDS.map((field) => [field, signsOf(field, terms, language)])),
    marks: marksOf(terms, options, job, language),
    lexicon: new Lexicon(all, options, language, fieldOf(title, terms)),
    wording: new Wording(textsOf(job)),
  };
}

const MAX_REMEMBERED = 8;
const remembered = new Map<string, ReadJob>();

/** Remembers the last few jobs, since resumes come in batches for one. */
export function readJob(advertised: JobToMatch): ReadJob {
  const key = JSON.stringify(advertised);
  const job = remembered.get(key) ?? read(advertised);
  remembered.delete(key);
  remembered.set(key, job);
  for (const oldest of [...remembered.keys()].slice(0, -MAX_REMEMBERED)) remembered.delete(oldest);
  return job;
}
