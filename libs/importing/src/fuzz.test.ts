import { expect } from '@jest/globals';
import { api } from '@muster/contracts';
import { xlsxOf } from '@muster/spreadsheet';
import { damaged, fuzz, reshaped } from '@muster/testing/fuzz';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { FileFault } from './index';
import { read, zipOf } from './test-support';

const ROWS = [
  [
    'Name',
    'Email',
    'Phone',
    'Job',
    'Stage',
    'Status',
    'Applied (UTC+2)',
    'Hired at',
    'Tags',
    'Resume',
    'Notes',
  ],
  [
    'Okafor, Ada',
    'ada@example.com',
    '+1 312 555 0142',
    'Nurse',
    'Offer',
    'Hired',
    '2026-03-14T09:30:00+01:00',
    '14 March 2026 3:05 pm',
    'a; b',
    'cv/ada.txt',
    'Calm',
  ],
  [
    'LE GOFF Élodie',
    'Élodie <e@example.com>',
    '4.9E+12',
    'Porter',
    'Entretien',
    'Rejected',
    '25/01/2026',
    '46100.5',
    '',
    'https://example.com/cv',
    '',
  ],
  ['Bo Ng', '', '', '', '', '', '1767225600', '', '', '', 'Line\nbreak'],
];
const csvWith = (separator) => ROWS.map((row) => row.map((cell) => `"${cell}"`).join(separator)).join('\r\n');
const CSV_WORDS = [
  '"',
  '""',
  ',',
  ';',
  '\t',
  '\n',
  '\r',
  'sep=',
  'Name',
  'Date',
  'Feb 30',
  '24:60',
  '+99:99',
  ' GMT',
  'mailto:',
];
const RESUME = {
  basics: {
    name: 'Al Ng',
    email: 'al@example.com',
    location: { city: 'Köln' },
    profiles: [{ url: 'https://example.com' }],
  },
  work: [
    { name: 'Harbor', position: 'Nurse', startDate: '2019-03-14', endDate: '2023', highlights: ['Triage'] },
  ],
  skills: [{ name: 'Care', keywords: ['Wounds'] }],
};

const sampleRow = api.imports.get.output.shape.data.shape.preview.unwrap().shape.sample.element;

async function isReadOrRefused(file) {
  const rows = await read(file).catch((error) => (error instanceof FileFault ? [] : Promise.reject(error)));
  for (const row of rows)
    if ('error' in row) expect(row.error).toMatch(/\w/);
    else sampleRow.parse({ ...row, row: 1 });
}

const tables = damaged([',', ';', '\t'].map(csvWith), CSV_WORDS);
fuzz('a damaged CSV gives applicants or reasons', tables, 80, isReadOrRefused);

const resumes = fc.oneof(
  reshaped(RESUME).map((resume) => JSON.stringify(resume)),
  damaged([JSON.stringify([RESUME, RESUME], null, 1)], ['{', '}', '[', '"', '\\', '\n{']),
);
fuzz('a damaged JSON Resume gives applicants or reasons', resumes, 60, isReadOrRefused);

const workbook = unzipSync(
  xlsxOf([
    { name: 'All', rows: [...ROWS, ['Al Ng', '', 612345678, '', '', '', { time: '2026-03-04T09:30:00' }]] },
  ]),
);
const XML_WORDS = [
  '<row r="0">',
  '<c r="XFD1048577">',
  '<c t="s"><v>-1</v></c>',
  '<c s="1"><v>1e300</v></c>',
  '_xD800_',
  '../',
  '&amp;',
];
const workbooks = fc
  .constantFrom(...Object.keys(workbook).filter((path) => path.startsWith('xl/')))
  .chain((path) => damaged([strFromU8(workbook[path])], XML_WORDS).map((part) => ({ [path]: part })));
fuzz('a workbook with a damaged part gives applicants or reasons', workbooks, 40, (part) =>
  isReadOrRefused(zipOf({ ...workbook, ...part })),
);

const bundle = zipOf({ 'people.csv': csvWith(','), 'cv/ada.txt': 'Ada Okafor, nurse' });
const flips = fc.array(fc.tuple(fc.noBias(fc.nat(bundle.length - 1)), fc.nat(255)), {
  minLength: 1,
  maxLength: 4,
});
fuzz('a ZIP with changed bytes gives applicants or reasons', flips, 40, (changes) =>
  isReadOrRefused(Object.assign(bundle.slice(), Object.fromEntries(changes))),
);
