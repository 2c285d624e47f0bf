import type { ResumeContact, Span } from '@muster/contracts';
import { ANONYMOUS_MARK } from '@muster/contracts/plain';
import { HIDDEN } from '../resume/hidden';
import { HONORIFIC, INLINE } from '../resume/personal-details';
import { detailsIn, placesOf, spanOf } from './details';
import type { Brief } from './types';

interface Anonymizer {
  /** The resume's text, with its offsets kept. */
  resume: string;
  /** For any other text by or about the candidate. */
  hide(text: string): string;
}

const ADDRESS = /[^\s@]@\S{1,255}\.\S|https?:\/\/|www\.|\.(?:com|org|io|dev|me)\/|^@\w/i;
/** With a country code, an area code or a leading zero, which dates and amounts do not have. */
const PHONE =
  /\+\d(?:[ ().-]{0,2}\d){6,14}|(?:\(\d{3}\) ?|\b\d{3}[ .-])\d{3}[ .-]\d{4}\b|\b0\d(?:[ /-]?\d){7,11}\b/g;
const STREET =
  /\b\d{1,5}[a-z]?,? (?:\p{Lu}\p{L}+ ){1,3}(?:Street|St|Road|Rd|Avenue|Ave|Lane|Drive|Boulevard|Blvd)\b|\p{Lu}\p{L}{2,30}(?:stra(?:ß|ss)e|str\.|weg|gasse|allee) \d{1,4}\b|\b\d{1,4},? (?:rue|avenue|boulevard) [^\n,.]{2,40}|\b(?:Calle|Avenida) [^\n,.]{2,40},? \d{1,4}\b/gu;
const TITLE_BEFORE_NAME = new RegExp(`\\b${HONORIFIC} (?=${ANONYMOUS_MARK})`, 'g');
/** A number's end is the same with and without its country code. */
const TELLING_DIGITS = 7;
/** What is hidden in the resume is looked for in other texts, unless it is so short that it may mean something else. */
const REPEATED = new RegExp(`${HIDDEN}{12,200}`, 'g');
const MAX_REPEATED = 50;

/** Letter for letter, so that offsets stay true. */
const unaccented = (text: string): string =>
  text.replace(/[À-ɏḀ-ỿ]/g, (letter) => letter.normalize('NFD').charAt(0));

function ownDetailsIn(text: string, { firstName = '', lastName = '', phone = '' }: ResumeContact): Span[] {
  const orders =
    firstName && lastName
      ? [
          [firstName, lastName],
          [lastName, firstName],
        ]
      : [];
  const names = orders.flatMap((parts) => [' ', ', ', '', '.', '_', '-'].map((gap) => parts.join(gap)));
  const digits = [...phone.replace(/\D/g, '').slice(-TELLING_DIGITS)];
  const number = new RegExp(`(?:[+(]?\\d[ ()./-]{0,2}){0,8}${digits.join('[ ()./-]{0,3}')}`, 'g');
  return [
    ...names.flatMap((name) => placesOf(name, text)),
    ...(digits.length === TELLING_DIGITS ? text.matchAll(number) : []),
  ].map(spanOf);
}

function marked(text: string, spans: Span[]): string {
  const units = text.split('');
  for (const { start, end } of spans)
    for (let at = start; at < end; at += 1) if (units[at] !== '\n') units[at] = ANONYMOUS_MARK;
  return units.join('').replace(TITLE_BEFORE_NAME, ({ length }) => ANONYMOUS_MARK.repeat(length));
}

/** For a person who reviews without knowing whom. Unlike a model, they are shown a pasted advert. */
export function anonymizerOf(
  resumeText: string,
  brief: Pick<Brief, 'jobTitle' | 'visibleText' | 'requirements'>,
  given: ResumeContact[],
): Anonymizer {
  const people = given.map(({ firstName = '', lastName = '', location = '', email = '', phone }) => ({
    firstName: unaccented(firstName.normalize().trim()),
    lastName: unaccented(lastName.normalize().trim()),
    location: unaccented(location.normalize()),
    email: unaccented(email),
    phone,
  }));
  const spansIn = (text: string): Span[] => {
    const plain = unaccented(text);
    return [
      ...detailsIn(plain, brief, people),
      ...people.flatMap((person) => ownDetailsIn(plain, person)),
      ...[...text.matchAll(/\S+/g)].filter(([word]) => ADDRESS.test(word.slice(0, 300))).map(spanOf),
      ...[PHONE, STREET, INLINE].flatMap((pattern) => [...text.matchAll(pattern)].map(spanOf)),
    ];
  };
  const hiddenBy = (pattern: RegExp): Span[] => [...brief.visibleText.matchAll(pattern)].map(spanOf);
  const repeated = hiddenBy(REPEATED)
    .slice(0, MAX_REPEATED)
    .map(({ start, end }) => resumeText.slice(start, end).trim())
    .filter(Boolean);

  return {
    resume: marked(resumeText, [...hiddenBy(new RegExp(`${HIDDEN}+`, 'g')), ...spansIn(resumeText)]),
    hide(written) {
      const text = written.normalize();
      return marked(text, [
        ...spansIn(text),
        ...repeated.flatMap((part) => placesOf(part, text).map(spanOf)),
      ]);
    },
  };
}
