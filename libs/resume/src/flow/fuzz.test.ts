import { readFileSync } from 'node:fs';
import { parsedData } from '@muster/contracts';
import { damaged, fuzz } from '@muster/testing/fuzz';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readResume, UnreadableResume } from '../index';

const samplesOf = (format) =>
  ['columns', 'dates-beside', 'sidebar', 'text-boxes'].map((name) =>
    readFileSync(new URL(`samples/${name}.${format}`, import.meta.url)),
  );

/** A reader that trips over its own feet is reported as a damaged file too, so the cause is looked at. */
const isReadOrRefused = (file) =>
  readResume(file, { ocr: false }).then(
    (resume) => parsedData.parse(resume.parsedData),
    (error) => {
      if (!(error instanceof UnreadableResume)) throw error;
      if (/^(Type|Range)Error$/.test(error.cause?.name)) throw error.cause;
    },
  );

const RTF_WORDS = [
  '{',
  '}',
  '\\cell ',
  '\\row ',
  '\\trowd',
  '\\nestcell ',
  '\\itap99 ',
  '\\u-1?',
  '\\uc99',
  "\\'",
  '\\bin99 ',
  '\\fs0 ',
  '\\ansicpg1 ',
  '{\\*\\shpinst ',
];

fuzz(
  'an RTF with faults in its markup is read or refused',
  damaged(
    samplesOf('rtf').map((file) => file.toString('latin1')),
    RTF_WORDS,
  ),
  30,
  (text) => isReadOrRefused(Buffer.from(text)),
);

for (const [format, part, words] of [
  [
    'docx',
    'word/document.xml',
    [
      '<w:tbl>',
      '<w:tr>',
      '<w:tc>',
      '</w:p>',
      '<w:txbxContent>',
      '<w:gridSpan w:val="9999999"/>',
      '<w:sym w:char="FFFFFFF"/>',
      '&#x110000;',
    ],
  ],
  [
    'odt',
    'content.xml',
    [
      '<table:table>',
      '<table:table-cell table:number-columns-repeated="9999999">',
      '<text:s text:c="-1"/>',
      '<text:list>',
      '<draw:frame>',
      '</text:p>',
    ],
  ],
]) {
  const files = samplesOf(format).map((file) => unzipSync(file));
  fuzz(
    `a ${format} with faults in its markup is read or refused`,
    damaged(
      files.map((parts) => strFromU8(parts[part])),
      words,
    ),
    30,
    (text) => isReadOrRefused(zipSync({ ...files[0], [part]: strToU8(text) }, { level: 0 })),
  );
}
