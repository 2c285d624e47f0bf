import type { ParsedData } from '@muster/contracts';
import { fold, splitOutsideBrackets } from '../layout/words';
import { matchHeading } from '../sections/headings';
import { linesAbout, type PlacedLine, type Section } from '../sections/split';
import { findPeriod } from './dates';
import { distinct, locatorIn } from './spans';

type Credential = Required<ParsedData['certifications'][number]>;

const MAX_LENGTH = 200;
const DETAIL =
  /^(?:issued|expir|exp\b|valid|lapsed|renew|active\b|credential id|licen[sc]e (?:no\b|number|#)|gultig|valable|caduca|vigente|scadenza)/;
const CERTIFICATE = /\b(?:certified|certification|certificate)\b/;
const DRIVING =
  /\bdriv(?:ing|er['’]?s?) (?:licen[sc]e|permit)|\b(?:full|clean|valid) (?:\w+ ){0,2}licen[sc]e|\bcdl\b|\b[hl]gv\b.{0,20}(?:licen|class|cat)|fuhrerschein|fahrerlaubnis|\bpermis (?:de conduire|[a-e]{1,2}\b)|(?:carnet?|permiso|licencia) de conduc|\bcnh\b|carteira (?:nacional )?de (?:habilitacao|motorista)|carta de conducao|\bpatente (?:di guida|[a-e]\b)|rijbewijs|prawo jazdy|korkort/;
const PRACTISING =
  /\blicen[sc](?:e|ed|ure)\b(?! (?:en|de|pro))|\bregist(?:ered|ration)\b|admitted to|bar admission|state bar|\b(?:nmc|gmc|hcpc|ahpra|coren|crea|oab|rpps|adeli|qts)\b|approbation|berufserlaubnis|colegiad[oa]|\balbo\b|inscrite? a l['’]ordre|abilitazione/;

/** A permission to practise or to drive. */
const namesLicence = (text: string): boolean => DRIVING.test(fold(text)) || PRACTISING.test(fold(text));

function withoutDates(text: string): string {
  const period = findPeriod(text);
  return period ? period.before + period.after : text;
}

/** Two or three parts are a certificate and its issuer; more, with no date among them, are a list. */
function namesIn(line: string): string[] {
  const [labelled = '', label = ''] = /^([^:]{2,40}):\s/.exec(line) ?? [];
  const heading = DRIVING.test(fold(label)) ? undefined : matchHeading(label);
  if (heading?.certain && heading.kind !== 'certifications') return [];
  const text = heading?.certain ? line.slice(labelled.length) : line;
  const listed = splitOutsideBrackets(text, /[,;•]/g);
  return listed.length > 3 && !findPeriod(text) ? listed : splitOutsideBrackets(text, /[;•]/g);
}

/** Each keeps its issuer and dates, even from the next line, since "expired 2019" changes what it is worth. */
function credentialsIn(lines: PlacedLine[]): Credential[] {
  const credentials: Credential[] = [];
  for (const line of lines) {
    const locate = locatorIn(line);
    for (const name of namesIn(line.text).filter(({ length }) => length <= MAX_LENGTH)) {
      const source = locate(name);
      const last = credentials.at(-1);
      if (!DETAIL.test(fold(name)) || namesLicence(name.replace(/^licen[sc]e/i, ''))) {
        if (/\p{L}{2}/u.test(withoutDates(name))) credentials.push({ name, source });
      } else if (last && source.start - last.source.end <= 3 && last.name.length < MAX_LENGTH) {
        last.name += `, ${name}`;
        last.source.end = source.end;
      }
    }
  }
  return credentials;
}

/** Licences to drive are as often among personal details or skills. */
function drivingLicencesIn(line: PlacedLine): Credential[] {
  if (line.text.length > MAX_LENGTH || !DRIVING.test(fold(line.text))) return [];
  const locate = locatorIn(line);
  const labelled = DRIVING.test(fold(/^[^:\t,]{1,30}[:\t]/.exec(line.text)?.[0] ?? ''));
  const items = labelled
    ? [line.text]
    : splitOutsideBrackets(line.text, /[,;|•·\t]|\. | [-–] (?!cat|class)/gi);
  return items
    .filter((item) => item.length <= 80 && DRIVING.test(fold(item)))
    .map((name) => ({ name, source: locate(name) }));
}

const LICENCES_ALONE = /^(?:professional )?(?:licen[sc](?:es?|ure)|registrations?|bar admissions?):?$/i;

function credentialsOf(section: Section): Credential[] {
  const { kind, heading = '', start = 0, lines } = section;
  const [first] = lines;
  if (kind === 'experience' || kind === 'references') return [];
  // Under "Driving licence", "B" says nothing alone.
  if (
    first &&
    DRIVING.test(fold(heading)) &&
    !DRIVING.test(fold(first.text)) &&
    first.text.length <= MAX_LENGTH
  )
    return [{ name: `${heading} ${first.text}`, source: { start, end: first.start + first.text.length } }];
  const listed = credentialsIn(linesAbout([section], 'certifications'));
  if (kind === 'certifications') return listed;
  // A joint heading, such as "Education and Licences", files them under its first noun.
  const others = /certif|licen[sc]|credential/i.test(heading)
    ? credentialsIn(lines.filter(({ text }) => CERTIFICATE.test(fold(text)) || namesLicence(text)))
    : lines.flatMap((line) => drivingLicencesIn(line));
  return distinct([...others, ...listed], ({ source }) => source.end);
}

export function readCredentials(sections: Section[]): Pick<ParsedData, 'certifications' | 'licences'> {
  const found = sections.flatMap((section) =>
    credentialsOf(section).map(({ name, source }) => ({
      credential: { name: name.replaceAll('\t', ' '), source },
      isLicence:
        namesLicence(name) || (LICENCES_ALONE.test(section.heading ?? '') && !CERTIFICATE.test(fold(name))),
    })),
  );
  const all = distinct(found, ({ credential }) => credential.name);
  return {
    certifications: all.filter(({ isLicence }) => !isLicence).map(({ credential }) => credential),
    licences: all.filter(({ isLicence }) => isLicence).map(({ credential }) => credential),
  };
}
