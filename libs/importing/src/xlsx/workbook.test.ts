import { expect, test } from '@jest/globals';
import { xlsxOf } from '@muster/spreadsheet';
import { read, zipOf } from '../test-support';

const text = (value) => `<x:c t="inlineStr"><x:is><x:t>${value}</x:t></x:is></x:c>`;
const HEADINGS = `<x:row r="3">${['Name', 'Phone', 'Notes', 'Applied', 'Email', 'CV'].map(text).join('')}</x:row>`;

function workbook(rows, { is1904 = false, strings = '', links = {} } = {}) {
  const part = (id, kind, target) =>
    `<Relationship Id="${id}" Type="http://example.com/${kind}" Target="${target}"/>`;
  return zipOf({
    'xl/workbook.xml': `<workbook><workbookPr date1904="${is1904}"/><sheets><sheet name="All" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${part('a', 'worksheet', '/xl/worksheets/all.xml')}${part('b', 'sharedStrings', 'words.xml')}</Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0#&quot; &quot;##&quot; &quot;##&quot; &quot;##&quot; &quot;##"/><numFmt numFmtId="165" formatCode="\\+0"/></numFmts>
      <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>`,
    'xl/worksheets/_rels/all.xml.rels': `<Relationships>${Object.entries(links)
      .map(([cell, target]) => part(cell, 'hyperlink', target))
      .join('')}</Relationships>`,
    'xl/words.xml': `<sst>${strings}</sst>`,
    'xl/worksheets/all.xml': `<x:worksheet><x:sheetData><x:row r="1">${text('Export')}</x:row>${HEADINGS}${rows}</x:sheetData><x:hyperlinks>${Object.keys(
      links,
    )
      .map((cell) => `<x:hyperlink ref="${cell}" r:id="${cell}"/>`)
      .join('')}</x:hyperlinks></x:worksheet>`,
  });
}

test('shared, rich and inline strings, gaps and formulas are read as Excel shows them', async () => {
  const strings =
    '<si><r><t xml:space="preserve">Zoë </t></r><r><t>Ng</t></r><rPh><t>x</t></rPh></si><si><t>A &amp; B_x000D_\nC</t></si>';
  const rows = `<x:row r="4"><x:c r="A4" t="s"><x:v>0</x:v></x:c><x:c r="C4" t="s"><x:v>1</x:v></x:c></x:row>
    <x:row r="9"><x:c r="C9" t="str"><x:f>A1</x:f><x:v>Nameless</x:v></x:c></x:row>`;
  expect(await read(workbook(rows, { strings }))).toMatchObject([
    { personalInfo: { firstName: 'Zoë', lastName: 'Ng', phone: '' }, notes: [{ text: 'A & B\nC' }] },
    { row: 9, error: 'The row has no name.' },
  ]);
});

test('strings are found in any order among more than memory holds', async () => {
  const notes = Array.from({ length: 600 }, (_, index) => `${index}é${'x'.repeat(9000)}`);
  const order = notes.map((_, index) => (index * 7) % notes.length);
  const rows = order.map(
    (index) => `<x:row>${text('Al Ng')}<x:c/><x:c t="s"><x:v>${index}</x:v></x:c></x:row>`,
  );
  const found = await read(
    workbook(rows.join(''), { strings: notes.map((note) => `<si><t>${note}</t></si>`).join('') }),
  );
  expect(found.map((row) => row.notes[0].text)).toEqual(order.map((index) => notes[index]));
});

test.each([
  ['s="2"', '612345678', '0612345678'],
  ['s="3"', '33612345678', '+33612345678'],
  ['', '4.915112345678E12', '4915112345678'],
])('a phone that is a number with the style %j keeps its digits', async (style, stored, phone) => {
  const [row] = await read(
    workbook(`<x:row>${text('Al Ng')}<x:c ${style}><x:v>${stored}</x:v></x:c></x:row>`),
  );
  expect(row.personalInfo.phone).toBe(phone);
});

test.each([
  [false, 's="1"', 46085.75],
  [true, 's="1"', 44623.75],
  [true, '', 44623.75],
])('a date counts from the workbook’s own start (1904: %s, %s)', async (is1904, style, serial) => {
  const [row] = await read(
    workbook(`<x:row>${text('Al Ng')}<x:c/><x:c/><x:c ${style}><x:v>${serial}</x:v></x:c></x:row>`, {
      is1904,
    }),
  );
  expect(row.createdAt).toBe('2026-03-04T18:00:00.000Z');
});

test('of several sheets, that with the applicants is read, unless another is named', async () => {
  const file = xlsxOf([
    {
      name: 'About',
      rows: [
        ['Report', 'Date'],
        ['Hiring', 'March'],
      ],
    },
    {
      name: 'Now',
      rows: [
        ['Name', 'Email'],
        ['Al Ng', 'al@example.com'],
      ],
    },
    {
      name: 'Past',
      rows: [
        ['Name', 'Email'],
        ['Bo Li', 'bo@example.com'],
      ],
    },
  ]);
  expect(await read(file)).toMatchObject([{ personalInfo: { firstName: 'Al' } }]);
  expect(await read(zipOf({ 'export/list.bin': file }))).toMatchObject([
    { personalInfo: { firstName: 'Al' } },
  ]);
  expect(await read(file, { table: 'Past' })).toMatchObject([{ personalInfo: { firstName: 'Bo' } }]);
  await expect(read(file, { table: 'Soon' })).rejects.toThrow('About, Now, Past');
});

test('a sheet that is cut off refuses the whole file', async () => {
  await expect(read(workbook(`<x:row>${text('Al Ng')}</x:row><x:row><x:c>`))).rejects.toThrow('damaged');
});

test('a label over a link gives the address, the number or the page behind it', async () => {
  const at = (cell, value) => text(value).replace('<x:c', `<x:c r="${cell}"`);
  const rows = `<x:row>${at('A4', 'Al Ng')}${at('B4', 'Call')}${at('C4', 'Portfolio')}${at('E4', 'Mail')}${at('F4', 'Open')}</x:row>
    <x:row>${at('A5', 'Bo Li')}${at('E5', 'new@example.com')}</x:row>
    <x:row>${at('A6', 'Cy Ho')}<x:c r="E6" t="str"><x:f>HYPERLINK("mailto:cy@example.com","Mail")</x:f><x:v>Mail</x:v></x:c></x:row>`;
  const links = {
    A4: 'https://example.com/people/1',
    B4: 'tel:%2B33612345678',
    C4: 'https://example.com/al',
    E4: 'mailto:al@example.com?subject=Hello',
    F4: 'files/first%20one.txt',
    E5: 'mailto:old@example.com',
  };
  const file = zipOf({ 'people.xlsx': workbook(rows, { links }), 'files/first one.txt': 'Nurse' });
  expect(await read(file)).toMatchObject([
    {
      personalInfo: { lastName: 'Ng', phone: '+33612345678', email: 'al@example.com' },
      notes: [{ text: 'Portfolio (https://example.com/al)' }],
      resume: { fileName: 'files/first one.txt' },
    },
    { personalInfo: { email: 'new@example.com' } },
    { personalInfo: { email: 'cy@example.com' } },
  ]);
});

test('a row is read whatever number it claims', async () => {
  const rows = ['1', '-4', 'Infinity'].map((number) => `<x:row r="${number}">${text('Al Ng')}</x:row>`);
  expect(await read(workbook(rows.join('')))).toHaveLength(3);
});

test('elements nested without end, and a row that repeats one long string, are refused', async () => {
  await expect(read(workbook('<a>'.repeat(200) + '</a>'.repeat(200)))).rejects.toThrow('damaged');
  const row = `<x:row>${'<x:c t="s"><x:v>0</x:v></x:c>'.repeat(900)}</x:row>`;
  const strings = `<si><t>${'x'.repeat(500_000)}</t></si>`;
  await expect(read(workbook(row, { strings }))).rejects.toThrow('Row 4 is longer');
});
