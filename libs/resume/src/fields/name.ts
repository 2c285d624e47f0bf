import type { Span } from '@muster/contracts';
import { fold, isCapitals, wordsOf } from '../layout/words';
import { isKnownHeading } from '../sections/headings';
import type { PlacedLine } from '../sections/split';
import { namesOrganisation, namesRole } from './likeness';
import { splitPlace } from './places';
import { splitSegments } from './segments';
import { spanIn } from './spans';
import { labelOf } from './vocabulary/labels';
import { lexicon, meanings, phrasebook, phraseKey } from './vocabulary/lexicon';

export interface Name {
  firstName: string;
  lastName?: string;
  source: Span;
}

const DOCUMENT_TITLE =
  /(?<!\p{L})(?:r[eé]sum[eé]|curr[ií]cul(?:um|o)(?: vit(?:ae|æ))?|vitae|c\.?v\.?|(?:tabellarischer )?lebenslauf|europass|bio-?data|hoja de vida|życiorys|özgeçmiş|резюме|个人简历|简历|履歴書)(?!\p{L})(?: of| for| de| di| von)?:?/giu;
const HONORIFICS =
  /^(?:(?:dr|dra|mr|mrs|ms|miss|mx|prof|rev|sra?|mme|herr|frau|ing|eng|engr|lic|dott|dott\.ssa|mag|dipl\.-\p{L}{2,6}|med|rer|nat)(?:\. ?| ))+/iu;
const LETTERS_AFTER =
  lexicon(`rn rgn rmn bsn msn lpn lvn cna np aprn fnp ccrn dnp md mbbs dds dvm phd pharmd mba msc bsc beng meng mph
  cpa acca aca cfa pmp pe ceng esq lcsw cissp mcipd`);
const NAME_WORD =
  /^(?:[\p{Lu}\p{Lo}][\p{L}\p{M}'’.·-]{0,30}|d[aeiou]s?|del|dela|dell[ae]|van|von|de[nr]|te[nr]|zu|l[ae]s?|los|bint?i?|ben|ibn|al|el|[yei]|(?:al|el|d|de|di)['’-]?\p{Lu}\p{L}{1,30})$/u;
const MAX_WORDS = 6;
const MAX_LINES_SEARCHED = 200;

const LABELS = meanings<'whole' | 'given' | 'family' | 'either'>(
  {
    whole: `full name, candidate name, name of candidate, first name s surname s, nombre completo, nombre y apellidos, nombres y apellidos,
      nom et prénom, nom prénom, prénom nom, vor und nachname, vorname name, nome completo, nome e cognome, nome cognome,
      cognome nome, cognome e nome, imię i nazwisko, фио, 姓名, 氏名`,
    given: 'first name, given name, given names, forename, prénom, vorname, voornaam, imię',
    family:
      'surname, last name, family name, apellidos, apellido, nachname, familienname, cognome, sobrenome, apelido, achternaam, nazwisko',
    either: 'name, nombre, nombres, nom, nome, naam, namn, navn, nimi, nama',
  },
  phrasebook,
);

function nameIn(text: string, lowerCase = false): string | undefined {
  if (text.length > 200) return undefined;
  // Wide letter-spacing can leave a tab between the two names.
  const spaced = text.replace(/^(\p{L}+)\t(\p{L}+)$/u, '$1 $2');
  const [segment = ''] = splitSegments(
    spaced.replace(DOCUMENT_TITLE, '').replace(/ (?:\S{1,20}: |\S+@|\+?\(?\d).*/, ''),
  );
  const [first = '', second] = segment
    .replace(HONORIFICS, '')
    .replace(/ [("“][^()"”]{1,20}[)"”]/, '')
    .trim()
    .split(', ');
  const words = first.split(' ');
  while (
    words.length > 2 &&
    /\p{Lu}.*\p{Lu}/u.test(words.at(-1) ?? '') &&
    LETTERS_AFTER.has(wordsOf((words.at(-1) ?? '').replaceAll('.', ''))[0] ?? '')
  )
    words.pop();
  const name = words.join(' ');
  const isPlace =
    splitPlace(segment).rest === '' && (second ? !/^(?:MD|MA|MS|PA|PE|RN)\b/.test(second) : words.length > 1);
  const fits =
    words.length <= MAX_WORDS &&
    words.every((word) => NAME_WORD.test(word) || (lowerCase && /^\p{L}+$/u.test(word)));
  if (!fits || name.length < 2 || isPlace || isKnownHeading(name) || labelOf(name)) return undefined;
  // "Okafor, Ada" puts the family name first.
  return words.length === 1 &&
    second &&
    /^\p{Lu}\p{L}+(?: \p{Lu}\p{L}*\.?)?$/u.test(second) &&
    !namesRole(second) &&
    !LETTERS_AFTER.has(fold(second))
    ? `${name}, ${second}`
    : name;
}

/** "ANNA O'NEIL" is set in capitals for looks; lists and letters want "Anna O'Neil". Initials stay. */
const inOrdinaryCase = (name: string): string =>
  name.replace(/\p{L}+/gu, (word) => {
    if (!/\p{Lu}/u.test(name)) return word.charAt(0).toUpperCase() + word.slice(1);
    if (
      !isCapitals(word.replace(/^Ma?c/, '')) ||
      /^(?:II|III|IV)$/.test(word) ||
      (word.length <= 2 && !isCapitals(name) && !/^(?:L[EA]|D[EAIU])$/.test(word))
    )
      return word;
    const prefix = /^M(?:c|C|ac)/.exec(word)?.[0].length ?? 0;
    return [word.slice(0, prefix), word.slice(prefix)]
      .map((part) => part.charAt(0) + part.slice(1).toLowerCase())
      .join('');
  });

function givenAndFamily(name: string): string[] {
  if (name.includes(', ')) return name.split(', ').reverse();
  // In "LE GOFF Élodie" capitals mark the family name.
  const [, family, given] = /^((?:[\p{Lu}'’-]{2,} ){1,3})(\p{Lu}\p{Ll}.*)$/u.exec(name) ?? [];
  if (family && given && family.length > 4 && !/^Ma?c/.test(given)) return [given, family.trim()];
  const [first = '', ...rest] = name.split(' ');
  return [first, rest.join(' ')];
}

function nameOf([given = '', family = '']: string[], source: Span): Name {
  const [firstName = '', lastName] = inOrdinaryCase(`${given}\t${family}`).split('\t');
  return { firstName, lastName: lastName || undefined, source };
}

/** A form gives the name after a label, whole or in two parts. */
function labelledName(lines: PlacedLine[]): Name | undefined {
  const found = new Map<string, { name: string; source: Span }>();
  for (const line of lines) {
    const [, label = '', value = ''] = /^([^:\t]{2,30})(?:\s?:|\t)[\s:-]{0,3}(.+)$/.exec(line.text) ?? [];
    const kind = LABELS.get(phraseKey(label));
    const name = kind && nameIn(value);
    if (name && !found.has(kind)) found.set(kind, { name, source: spanIn(line, name) });
  }
  const either = found.get('either');
  const [given, family] = [found.get('given') ?? either, found.get('family') ?? either];
  if (given && family && given !== family) {
    const [start, end] = [
      Math.min(given.source.start, family.source.start),
      Math.max(given.source.end, family.source.end),
    ];
    return nameOf([given.name, family.name], { start, end });
  }
  const whole = found.get('whole') ?? either;
  return whole && nameOf(givenAndFamily(whole.name), whole.source);
}

/** Some designs set the name over two or three lines. A job title beside one of them is left behind. */
function withLinesBelow(lines: PlacedLine[], index: number): { text: string; end: number } {
  const [line, ...below] = lines.slice(index, index + 4);
  let text = line?.text ?? '';
  let end = (line?.start ?? 0) + text.length;
  for (const next of below) {
    const [words = ''] = next.text.split('\t', 1);
    const [open = ''] = text.split('\t', 1);
    const alike =
      line &&
      line.size >= 15 &&
      Math.abs(next.size - line.size) <= (open.includes(' ') ? 0.5 : line.size / 3) &&
      next.size >= 15;
    if (
      !alike ||
      next.start !== end + 1 ||
      !nameIn(open) ||
      !nameIn(words) ||
      (namesRole(words) && (open.includes(' ') || words.includes(' ')))
    )
      break;
    text = `${open} ${words}`;
    end = next.start + (words === next.text ? words.length : next.text.length);
  }
  return { text, end };
}

/** The name is large, early and often echoed by the email address. People are called Baker and Cook too. */
export function readName(top: PlacedLine[], all: PlacedLine[], email = ''): Name | undefined {
  const mailbox = wordsOf(email.split('@', 1)[0] ?? '').join('');
  const lines = all.slice(0, MAX_LINES_SEARCHED);
  const largest = Math.max(
    ...lines.filter(({ text }) => /\p{L}/u.test(text.replace(DOCUMENT_TITLE, ''))).map(({ size }) => size),
  );
  const standsOut =
    lines.filter(({ size }) => size === largest).length <= 4 && lines.some(({ size }) => size < largest);
  const rank = new Map(top.map((line, index) => [line, index]));

  const [best] = lines
    .flatMap((line, index) => {
      const place = rank.get(line);
      const large = line.size === largest && (standsOut || place !== undefined);
      const { text, end } = large ? withLinesBelow(lines, index) : { text: line.text, end: 0 };
      const cells =
        place === undefined && !large && text.length > 80 ? [] : [text, ...text.split(/\t| \| /).slice(1, 4)];
      return cells.flatMap((cell, column) => {
        if (place === undefined && !large && !(mailbox && mailbox.includes(fold(cell.slice(0, 3)))))
          return [];
        const name = nameIn(cell, large && standsOut);
        if (!name) return [];
        const words = wordsOf(name);
        const echoes = words.filter((word) => word.length > 2 && mailbox.includes(word)).length;
        if (place === undefined && !large && echoes < 2) return [];
        const score =
          (echoes > 0 ? 3 + Math.min(echoes, 2) : 0) +
          (large ? 3 + Number(standsOut) : 0) +
          (place === 0 ? 2 : 0) -
          Math.min((place ?? 8) / 4, 2) -
          Math.min(column, 1) -
          (namesRole(name) || namesOrganisation(name) ? 3.5 : 0) -
          (/[ \p{Lo}]/u.test(name) ? 0 : 2.5);
        const source = text === line.text ? spanIn(line, name) : { start: line.start, end };
        return [{ name, score, source, sure: large && standsOut && echoes > 0 }];
      });
    })
    .sort((a, b) => b.score - a.score);

  const labelled = best?.sure ? undefined : labelledName(top);
  return labelled ?? (best && best.score >= 1 ? nameOf(givenAndFamily(best.name), best.source) : undefined);
}
