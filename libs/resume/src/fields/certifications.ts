import type { ParsedData } from '@muster/contracts';
import { splitOutsideBrackets } from '../layout/words';
import { matchHeading } from '../sections/headings';
import { linesAbout, linesIn, type Section } from '../sections/split';
import { findPeriod } from './dates';
import { segmentsOf } from './segments';

const MAX_LENGTH = 200;
const DETAIL = /^(?:issued|expires?|expiry|valid|credential id|licen[sc]e (?:no|number|#))/i;
const CREDENTIAL = /\b(?:certified|certification|licen[sc]ed?)\b/i;

/** Two or three parts are a certificate and its issuer; more, with no date among them, are a list. */
function namesIn(line: string): string[] {
  const [labelled = '', label = ''] = /^([^:]{2,40}):\s/.exec(line) ?? [];
  const heading = matchHeading(label);
  if (heading?.certain && heading.kind !== 'certifications') return [];
  const text = heading?.certain ? line.slice(labelled.length) : line;
  const listed = splitOutsideBrackets(text, /[,;•]/g);
  return listed.length > 3 && !findPeriod(text) ? listed : splitOutsideBrackets(text, /[;•]/g);
}

/** Each keeps its issuer and dates, since "expired 2019" changes what it is worth. */
export function readCertifications(sections: Section[]): ParsedData['certifications'] {
  // A joint heading, such as "Education and Licences", files them under its first noun.
  const joint = sections.filter(({ heading = '' }) => /certif|licen[sc]/i.test(heading));
  const filedElsewhere = linesIn(joint, 'education', 'skills', 'other').filter(({ text }) =>
    CREDENTIAL.test(text),
  );
  const names = [...linesAbout(sections, 'certifications'), ...filedElsewhere]
    .flatMap(({ text }) => namesIn(text))
    .filter(
      (name) => name.length <= MAX_LENGTH && !DETAIL.test(name) && segmentsOf(name).segments.length > 0,
    );
  return [...new Set(names)].map((name) => ({ name }));
}
