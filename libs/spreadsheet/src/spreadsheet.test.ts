import { buffer } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { SaxesParser } from 'saxes';
import { csvOf, streamCsv, streamXlsx, timesIn, xlsxOf } from './index';

const unescaped = (text) =>
  text.replace(/_x([\dA-Fa-f]{4})_/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));

/** Parses every part strictly, and gives the sheets' names and the first sheet's cells. */
function read(file) {
  const names = [];
  const cells = {};
  const tags = new Set();
  for (const [path, bytes] of Object.entries(unzipSync(file))) {
    const parser = new SaxesParser();
    let cell;
    let text = '';
    parser.on('opentag', ({ name, attributes }) => {
      tags.add(name);
      if (name === 'sheet') names.push(unescaped(attributes.name));
      if (name === 'c') [cell, text] = [attributes, ''];
    });
    parser.on('text', (more) => (text += more));
    parser.on('closetag', ({ name }) => {
      if (name === 'c' && path.endsWith('sheet1.xml'))
        cells[cell.r] = cell.t === 'inlineStr' ? unescaped(text) : Number(text);
    });
    parser.write(strFromU8(bytes)).close();
  }
  return { names, cells, tags };
}

const awkward = fc.constantFrom(
  '=',
  '1+1',
  '_x0041',
  '_',
  '\0',
  '\r\n',
  '</t><f>',
  '&',
  '"',
  '\ud800',
  ' ',
  "'",
  '[',
);
const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: awkward }));

test('in a workbook, any text comes back as that text and any number as that number', () => {
  fc.assert(
    fc.property(text, fc.double({ noNaN: true, min: 1e-9, max: 1e15 }), (words, number) => {
      const { cells, tags } = read(xlsxOf([{ name: words, rows: [[words], [-number, null, NaN, words]] }]));
      expect(cells).toEqual({ A1: words, A2: -number, D2: words });
      expect(tags).not.toContain('f');
    }),
    { seed: 7 },
  );
});

test('columns go on past Z, and sheets get names that Excel accepts', () => {
  const long = 'A name that is longer than Excel allows';
  const rows = [Array.from({ length: 703 }, (_, index) => index)];
  const { names, cells } = read(
    xlsxOf([long, long.toUpperCase(), 'a/b', ''].map((name) => ({ name, rows }))),
  );
  expect(cells).toMatchObject({ Z1: 25, AA1: 26, ZZ1: 701, AAA1: 702 });
  expect(names).toEqual(['A name that is longer than Exce', 'A NAME THAT IS LONGER THAN EX 2', 'a b', '2']);
});

test('in CSV, text cannot start a formula, and a negative number stays a number', () => {
  expect(
    csvOf([
      ['=1+1', '+1', '-1', '@a', '\t=1', 'é;"b"'],
      [-1.5, 0, null, NaN],
    ]),
  ).toBe(`\uFEFF"'=1+1","'+1","'-1","'@a","'\t=1","é;""b"""\r\n-1.5,0,,\r\n`);
});

test('digits that Excel would spoil stay text, and semicolons bring decimal commas', () => {
  expect(csvOf([['030123', '4915112345678', '12', -1.5]], ';')).toBe(
    `\uFEFF"'030123";"'4915112345678";"12";-1,5\r\n`,
  );
});

test('an instant becomes the time that the zone’s clocks showed', () => {
  const rows = [[timesIn('Asia/Tokyo')('2026-03-03T21:00:00Z'), timesIn('UTC')('2026-03-04T00:00:00Z')]];
  expect(read(xlsxOf([{ name: 'Times', rows }])).cells).toEqual({ A1: 46085.25, B1: 46085 });
  expect(csvOf(rows)).toContain('"2026-03-04 06:00:00","2026-03-04 00:00:00"');
});

test('a table gives the same file however it is cut into pages', async () => {
  const table = fc.array(fc.array(fc.oneof(text, fc.integer()), { minLength: 1, maxLength: 4 }), {
    minLength: 1,
  });
  await fc.assert(
    fc.asyncProperty(table, fc.nat(3), async (rows, cut) => {
      async function* pages() {
        yield* [rows.slice(0, cut + 1), [], rows.slice(cut + 1)];
      }
      expect(read(await buffer(streamXlsx('List', pages())))).toEqual(read(xlsxOf([{ name: 'List', rows }])));
      expect(await buffer(streamCsv(pages(), ','))).toEqual(Buffer.from(csvOf(rows)));
    }),
    { seed: 7, numRuns: 30 },
  );
});
