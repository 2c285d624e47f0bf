import type { SearchField } from '@muster/contracts';
import type { ApplicantRecord } from '../applicant/applicant';
import { DOT_NET, namesDotNet, wordsAfterApostrophes, wordsOf } from './words';

export type Searched = Pick<ApplicantRecord, 'personalInfo' | 'tags' | 'resume' | 'rulings'>;

export const SEARCHED_PATHS = ['personalInfo', 'tags', 'resume', 'rulings'] satisfies (keyof Searched)[];

/** Longer words are indexed by their start. */
export const MAX_TERM_LENGTH = 40;
const MAX_PHONE_DIGITS = 15;

/** Each ending of a number, so that it is found with or without its prefixes, however it is grouped. */
function endingsOf(phone: string): string[] {
  const digits = phone.replace(/\D/g, '').slice(0, MAX_PHONE_DIGITS);
  return Array.from({ length: Math.max(0, digits.length - 1) }, (_, from) => digits.slice(from));
}

function lineOf(label: SearchField | 'resume', text = ''): string {
  const extras = [...wordsAfterApostrophes(text), ...(namesDotNet(text) ? [DOT_NET] : [])];
  return `${label}: ${[...wordsOf(text), ...extras].join(' ')} `;
}

/**
 * `text` decides whether an applicant matches: a line for each thing, with its label and then its folded words, each
 * between spaces. `terms`, its distinct words, are indexed, and only say where to look.
 */
export function searchableOf({ personalInfo, tags, resume, rulings }: Searched): {
  text: string;
  terms: string[];
} {
  const { firstName, lastName, email, phone } = personalInfo;
  const {
    skills = [],
    certifications = [],
    licences = [],
    experience = [],
  } = { ...resume?.parsedData, ...rulings.corrections };
  const text = [
    // In China and Hungary, the family name comes first.
    lineOf('name', `${firstName} ${lastName}`),
    lineOf('name', `${lastName} ${firstName}`),
    lineOf('email', email),
    `phone: ${endingsOf(phone)
      .map((ending) => `#${ending}`)
      .join(' ')} `,
    ...tags.map((tag) => lineOf('tag', tag)),
    ...[...skills, ...certifications, ...licences].map(({ name }) => lineOf('skill', name)),
    ...experience.flatMap(({ title, company }) => [lineOf('title', title), lineOf('company', company)]),
    lineOf('resume', resume?.text),
  ].join('\n');
  const words = text.split(/[ \n]+/).filter((word) => word && !word.endsWith(':'));
  return { text, terms: [...new Set(words.map(termOf))] };
}

export const termOf = (word: string): string =>
  word.length > MAX_TERM_LENGTH ? [...word].slice(0, MAX_TERM_LENGTH).join('') : word;
