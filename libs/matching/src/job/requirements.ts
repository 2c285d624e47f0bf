import { createHash } from 'node:crypto';
import { phrase } from '@muster/wording';
import { keysShownBy, phrasesOf } from '../language/concepts';
import { languageOf, type Language } from '../language/detect';
import { tokensOf } from '../language/tokens';
import { sentencesOfAdvert } from './advert';
import {
  degreeOfLevel,
  fieldsOfCriteria,
  listedSkills,
  yearsOfCriteria,
  yearsOfLevel,
} from './from-criteria';
import { requirementsIn } from './from-sentence';
import { termsOf } from './needs';
import type { JobToMatch, Requirement } from './requirement';

/** More than any advert asks. It bounds the work, and the size of an evaluation. */
const MAX_SENTENCES = 120;
const MAX_SENTENCE_LENGTH = 1000;

/** All that the job says in its own words. */
export const textsOf = ({
  title,
  description,
  requirements = [],
  responsibilities = [],
  skills = [],
}: JobToMatch): string[] => [
  title,
  ...description.split('\n'),
  ...requirements,
  ...responsibilities,
  ...skills,
];

export const languageOfJob = (job: JobToMatch): Language => languageOf(textsOf(job).flatMap(tokensOf));

function writtenRequirements(job: JobToMatch, language: Language): Requirement[] {
  const titleKeys = new Set(phrasesOf(job.title, language).flatMap(keysShownBy));
  return [
    ...(job.requirements ?? []).flatMap((line) => sentencesOfAdvert(line, language, 'required')),
    ...(job.responsibilities ?? []).flatMap((line) => sentencesOfAdvert(line, language, 'duty')),
    ...sentencesOfAdvert(job.description, language),
  ]
    .slice(0, MAX_SENTENCES)
    .flatMap(({ text, purpose }) =>
      requirementsIn({ text: text.slice(0, MAX_SENTENCE_LENGTH), purpose }, { language, titleKeys }),
    );
}

function identityOf(requirement: Requirement): string {
  if (requirement.kind === 'role') return requirement.kind;
  if (requirement.kind === 'years') return `${requirement.years} years ${requirement.subject?.text ?? ''}`;
  if (requirement.kind === 'degree') return `${requirement.level} degree`;
  const keys = termsOf(requirement.needs).map(({ key }) => key);
  return keys.sort().join(' ');
}

/** It outlasts edits to the rest of the job, so that a recruiter's overruling stays with its requirement. */
export const idOf = (requirement: Requirement): string =>
  createHash('sha256').update(identityOf(requirement)).digest('hex').slice(0, 12);

/** A job that says something twice asks for it once. */
function distinct(requirements: Requirement[]): Requirement[] {
  const byIdentity = new Map<string, Requirement>();
  for (const requirement of requirements) {
    const identity = identityOf(requirement);
    if (!byIdentity.has(identity)) byIdentity.set(identity, requirement);
  }
  return [...byIdentity.values()];
}

const firstGiven = (...sources: Requirement[][]): Requirement[] =>
  sources.find(({ length }) => length > 0) ?? [];

/** Criteria come first, then what the advert spells out, then its plain levels of experience and education. */
export function requirementsOf(job: JobToMatch, language: Language = languageOfJob(job)): Requirement[] {
  const written = writtenRequirements(job, language);
  const years = written.filter(({ kind }) => kind === 'years');
  const degrees = written.filter(({ kind }) => kind === 'degree');
  const required = ({ importance }: Requirement): boolean => importance === 'required';
  const chosenLevel = job.aiCriteria?.customCriteria.education.minimumLevel;
  const role = phrase('requirement.role', { title: job.title });

  return distinct([
    ...listedSkills(job, language),
    { kind: 'role', label: role, name: phrase('requirement.roleName'), importance: 'required' },
    ...firstGiven(yearsOfCriteria(job), [...years, ...(years.some(required) ? [] : yearsOfLevel(job))]),
    ...firstGiven(
      degreeOfLevel(chosenLevel === 'any' ? undefined : chosenLevel),
      degrees.filter(required),
      degreeOfLevel(job.education),
    ),
    ...degrees.filter((degree) => !required(degree)),
    ...fieldsOfCriteria(job, language),
    ...written.filter(({ kind }) => kind !== 'years' && kind !== 'degree'),
  ]);
}
