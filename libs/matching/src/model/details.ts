import type { ResumeContact, Span } from '@muster/contracts';
import { patternOf } from './pattern';
import type { Brief } from './types';

export const spanOf = ({ 0: { length }, index }: RegExpExecArray): Span => ({
  start: index,
  end: index + length,
});

export const placesOf = (detail: string, text: string): RegExpExecArray[] => [
  ...text.matchAll(new RegExp(patternOf(detail), 'giu')),
];

const asName = ([written]: RegExpExecArray): boolean => !/^\p{Ll}/u.test(written);

/**
 * Each part of a name and a place, and every way to reach the candidate. A word that the job asks for stays, so that
 * Ruby Chen keeps her Ruby, and so does one in small letters, such as "will".
 */
export function detailsIn(
  text: string,
  { jobTitle, requirements }: Pick<Brief, 'jobTitle' | 'requirements'>,
  people: ResumeContact[],
): Span[] {
  const asked = [jobTitle, ...requirements.map((requirement) => requirement.text)].join('\n');
  return people
    .flatMap(({ firstName = '', lastName = '', location = '', email, phone }) => [
      ...[email, phone].flatMap((detail) => (detail ? placesOf(detail, text) : [])),
      ...[...`${firstName} ${lastName}`.split(/[\s-]+/), ...location.split(',').map((part) => part.trim())]
        .filter((part) => part.length > 1 && !placesOf(part, asked).some(asName))
        .flatMap((part) => placesOf(part, text).filter(asName)),
    ])
    .map(spanOf);
}
