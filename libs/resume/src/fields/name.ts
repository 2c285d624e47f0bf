import type { Span } from '@muster/contracts';
import { fold, isCapitals, wordsOf } from '../layout/words';
import { isKnownHeading } from '../sections/headings';
import type { PlacedLine } from '../sections/split';
import { splitPlace } from './places';
import { splitSegments } from './segments';
import { spanIn } from './spans';
import { namesOrganisation, namesRole } from './vocabulary';

export interface Name {
  firstName: string;
  lastName?: string;
  source: Span;
}

const DOCUMENT_TITLE = /\b(?:r[eé]sum[eé]|curriculum(?: vitae)?|cv|lebenslauf)(?!\p{L})(?: of| for)?/giu;
const LEAD_IN = /^(?:(?:full )?name|nombre|nom|nome):\s|^(?:dr|mr|mrs|ms|miss|prof)\.? /i;
const NAME_WORD =
  /^(?:[\p{Lu}\p{Lo}][\p{L}\p{M}'’.-]{0,30}|d[aeiou]s?|del|della|van|von|de[nr]|ten|l[ae]|bin|binti|ibn|y|(?:al|el|d)['’-]\p{L}{1,30})$/u;
const MAX_WORDS = 5;

function nameIn(text: string): string | undefined {
  if (text.length > 200) return undefined;
  // Wide letter-spacing can leave a tab between the two names.
  const spaced = text.replace(/^(\p{L}+)\t(\p{L}+)$/u, '$1 $2');
  const [segment = ''] = splitSegments(spaced.replace(DOCUMENT_TITLE, '').replace(LEAD_IN, ''));
  const name = (segment.split(',', 1)[0] ?? '').replace(/ [("“][^()"”]{1,20}[)"”]/, '').trim();
  const words = name.split(' ');
  const isPlace =
    segment.includes(',') && splitPlace(segment).rest === '' && !/, (?:MD|MA|MS|PA|PE)$/.test(segment);
  const fits = words.length <= MAX_WORDS && words.every((word) => NAME_WORD.test(word));
  return fits && name.length > 1 && !isPlace && !isKnownHeading(name) ? name : undefined;
}

/** "ANNA O'NEIL" is set in capitals for looks; lists and letters want "Anna O'Neil". */
const inOrdinaryCase = (name: string): string =>
  isCapitals(name) ? name.replace(/(?<=\p{L})\p{L}+/gu, (rest) => rest.toLowerCase()) : name;

/** Some designs set the given name and the family name on a line each. */
function joinStacked(lines: PlacedLine[]): PlacedLine[] {
  return lines.map((line, index) => {
    const next = lines[index + 1];
    const stacked =
      next?.start === line.start + line.text.length + 1 &&
      line.size >= 16 &&
      next.size === line.size &&
      !/\s/.test(line.text);
    return stacked ? { ...line, text: `${line.text} ${next.text}` } : line;
  });
}

const MAX_LINES_SEARCHED = 200;

/** Lines anywhere that the email address spells out, for a name that the layout has put in an odd place. */
export function linesEchoing(email: string, lines: PlacedLine[]): PlacedLine[] {
  const mailbox = wordsOf(email.split('@', 1)[0] ?? '').join('');
  return lines.slice(0, MAX_LINES_SEARCHED).flatMap((line) =>
    line.text.split('\t').flatMap((text) => {
      const words = text.length < 40 ? wordsOf(text) : [];
      return words.length > 1 && words.every((word) => mailbox.includes(word))
        ? [{ ...line, text, start: spanIn(line, text).start }]
        : [];
    }),
  );
}

/** The name is large, early and often echoed by the email address. People are called Baker and Cook too. */
export function readName(lines: PlacedLine[], email = ''): Name | undefined {
  const mailbox = fold(email.split('@', 1)[0] ?? '');
  const largest = Math.max(...lines.map(({ size }) => size));
  const [best] = joinStacked(lines)
    .flatMap((line, index) => {
      const name = nameIn(line.text);
      if (!name) return [];
      const echoed = wordsOf(name).some((word) => word.length > 2 && mailbox.includes(word));
      const score =
        (echoed || LEAD_IN.test(line.text) ? 4 : 0) +
        (line.size === largest ? 3 : 0) +
        (index === 0 ? 2 : 0) -
        Math.min(index / 4, 2) -
        (namesRole(name) || namesOrganisation(name) ? 3.5 : 0) -
        (/[ \p{Lo}]/u.test(name) ? 0 : 1.5);
      return [{ name, score, line }];
    })
    .sort((a, b) => b.score - a.score);
  if (!best || best.score < 1) return undefined;

  const [firstName = '', ...rest] = inOrdinaryCase(best.name).split(' ');
  return { firstName, lastName: rest.join(' ') || undefined, source: spanIn(best.line, best.name) };
}
