// Reads the format of jsonresume.org: one resume, a list of them, or one on each line.
import { FileFault, rowFault } from '../faults';
import { inOrder } from '../values/date-order';
import { readDate } from '../values/dates';
import { cleaned } from '../values/text';
import { objectsIn } from './json-objects';
import type { Row, Table } from './table';
import type { Text } from './text';

type Fields = Record<string, unknown>;

const HEADINGS = ['Name', 'Email', 'Phone', 'Location', 'Headline', 'Website', 'Profiles'];

export const isJsonResume = (sample: string): boolean => /"basics"\s*:/.test(sample);

const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value ? (value as Fields) : {});
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : value ? [value] : []);
const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? cleaned(String(value)) : '';
const joined = (separator: string, ...values: unknown[]): string =>
  values.flat().map(textOf).filter(Boolean).join(separator);
const bullets = (value: unknown): string[] =>
  listOf(value).map((line) => textOf(line) && `• ${textOf(line)}`);

/** "03/2019". A date that reads both ways, or not at all, stays as it is written. */
function month(value: unknown): string {
  const readings = readDate(textOf(value));
  const date = readings && inOrder(readings, undefined);
  return (date ? new Date(date.wallTime).toISOString() : textOf(value)).replace(/^(\d{4})-(\d\d).*/, '$2/$1');
}

function periodOf({ startDate, endDate }: Fields): string {
  return startDate ? `${month(startDate)} - ${month(endDate) || 'Present'}` : month(endDate);
}

const role = (one: Fields): unknown[] => [
  joined(' | ', one['position'], one['name'] ?? one['company'] ?? one['organization'], one['location']),
  periodOf(one),
  one['summary'],
  ...bullets(one['highlights']),
  ' ',
];

const SECTIONS: [key: string, heading: string, lines: (one: Fields) => unknown[]][] = [
  ['work', 'Experience', role],
  [
    'education',
    'Education',
    (one) => [
      joined(' | ', joined(' in ', one['studyType'], one['area']), one['institution']),
      periodOf(one),
      one['score'],
      ...bullets(one['courses']),
      ' ',
    ],
  ],
  ['skills', 'Skills', (one) => [joined(', ', one['name'], one['keywords'])]],
  ['certificates', 'Certifications', (one) => [joined(', ', one['name'], one['issuer'], one['date'])]],
  ['languages', 'Languages', (one) => [joined(': ', one['language'], one['fluency'])]],
  [
    'projects',
    'Projects',
    (one) => [
      one['name'],
      periodOf(one),
      one['description'],
      ...bullets(one['highlights']),
      joined(', ', one['keywords']),
      ' ',
    ],
  ],
  ['volunteer', 'Volunteering', role],
  ['awards', 'Awards', (one) => [joined(', ', one['title'], one['awarder'], one['date']), one['summary']]],
  [
    'publications',
    'Publications',
    (one) => [joined(', ', one['name'], one['publisher'], one['releaseDate']), one['summary']],
  ],
  ['interests', 'Interests', (one) => [joined(', ', one['name'], one['keywords'])]],
  ['references', 'References', (one) => [joined(': ', one['name'], one['reference'])]],
];

function rowOf(resume: Fields, number: number): Row {
  const basics = fieldsOf(resume['basics']);
  const { name, label, email, phone, url, website, summary, location, profiles } = basics;
  const { city, region, countryCode, address } = fieldsOf(location);
  const place = joined(', ', location, city, region, textOf(countryCode).toUpperCase()) || textOf(address);
  const links = joined(
    ', ',
    listOf(profiles)
      .map(fieldsOf)
      .map((one) => one['url'] || joined(' ', one['network'], one['username'])),
  );
  const sections = SECTIONS.map(([key, heading, linesOf]) => {
    const lines = listOf(resume[key]).flatMap((one) =>
      typeof one === 'string' ? [one] : linesOf(fieldsOf(one)),
    );
    const body = lines
      .filter((line) => line === ' ' || textOf(line))
      .map(textOf)
      .join('\n');
    return body.trim() && `${heading.toUpperCase()}\n${body}`;
  });
  const contact = joined(
    '\n',
    name,
    label,
    joined(' | ', email, phone, place),
    joined(', ', url ?? website, links),
  );
  return {
    number,
    cells: [name, email, phone, place, label, url ?? website, links].map(textOf),
    resumeText: `${joined('\n\n', contact, textOf(summary) && `SUMMARY\n${textOf(summary)}`, ...sections)}\n`,
  };
}

function parsed(json: string, number: number): Row {
  try {
    const resume = fieldsOf(JSON.parse(json));
    return resume['basics']
      ? rowOf(resume, number)
      : { number, cells: [json.slice(0, 1000)], fault: rowFault('not-a-resume') };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const position = /position (\d+)/.exec(error.message)?.[1];
    const line = json.slice(0, position ? Number(position) : undefined).split('\n').length;
    return { number, cells: [json.slice(0, 1000)], fault: rowFault('bad-json', { line }) };
  }
}

/** Its rows are numbered from 1, in the order of the resumes. */
export function jsonResumeTable(name: string, files: (() => Promise<Text>)[]): Table {
  return {
    name,
    format: 'json',
    async *rows() {
      let number = 0;
      yield { number, cells: HEADINGS };
      for (const open of files) {
        const text = await open().catch((error: unknown) =>
          error instanceof FileFault ? error : Promise.reject(error),
        );
        if (text instanceof FileFault) yield { number: ++number, cells: [], fault: text.words };
        else for await (const json of objectsIn(text)) yield parsed(json, ++number);
      }
    },
  };
}
