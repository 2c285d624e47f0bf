import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { read } from '../test-support';

const TABLE = [
  ['First name', 'Last name', 'Email', 'Phone', 'Stage', 'Tags', 'Notes', 'Applied'],
  [
    'José',
    'Muñoz',
    'jose@example.com',
    '0612345678',
    'Phone screen',
    'icu, nights',
    'Said “yes”;\nand "soon" – €5',
    '2026-03-04',
  ],
  ['Anna', 'Weiß', 'anna@example.de', '+49 170 1234567', 'Rejected', '', '', '2025-11-25'],
];
const quoted = (cell) => (/[^\p{L} @.\d-]/u.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
const csv = (separator = ',', rows = TABLE) =>
  `${rows.map((row) => row.map(quoted).join(separator)).join('\n')}\n`;
const WINDOWS = { '“': '\x93', '”': '\x94', '–': '\x96', '€': '\x80' };
const asWindows = (text) =>
  Buffer.from(
    text.replace(/[“”–€]/g, (sign) => WINDOWS[sign]),
    'latin1',
  );
const clean = await read(csv());

test('a clean file gives each row in the API’s shape', () => {
  expect(clean).toMatchObject([
    {
      personalInfo: { firstName: 'José', lastName: 'Muñoz', email: 'jose@example.com', phone: '0612345678' },
      status: { current: 'interview', stage: { name: 'Phone screen' } },
      tags: ['icu', 'nights'],
      notes: [{ text: 'Said “yes”;\nand "soon" – €5' }],
      createdAt: '2026-03-04T00:00:00.000Z',
    },
    { personalInfo: { lastName: 'Weiß' }, status: { current: 'rejected' }, notes: [] },
  ]);
});

test.each([
  ...[';', '\t', '|', '~', '^'].map((separator) => [
    `the separator ${JSON.stringify(separator)}`,
    csv(separator),
  ]),
  ['a sep= line after a byte order mark', `\uFEFFsep=;\r\n${csv(';')}`],
  ['Windows line ends', csv().replaceAll('\n', '\r\n')],
  ['old Mac line ends', csv().replaceAll('\n', '\r')],
  ['UTF-16', Buffer.from(`\uFEFF${csv('\t')}`, 'utf16le')],
  ['UTF-16, big-endian and unmarked', Buffer.from(csv(), 'utf16le').swap16()],
  ['Windows-1252', asWindows(csv(';'))],
  [
    'titles and empty rows',
    `Candidates\nExported by,hr@example.com\n,,\n\n${csv().replace('\nAnna', '\n,,,\n\nAnna')}\n\n`,
  ],
  ['a Markdown fence', `\`\`\`csv\n${csv()}\n\`\`\`\n`],
  ['a space after each comma', csv(', ')],
  ['spaces around everything', csv(' ; ')],
  [
    'an empty first column',
    csv(
      ',',
      TABLE.map((row) => ['', ...row]),
    ),
  ],
  ['repeated headings', csv(',', [TABLE[0], TABLE[1], TABLE[0], TABLE[2]])],
  [
    'one name column',
    csv()
      .replace('First name,Last name', 'Name')
      .replace('José,Muñoz', 'José Muñoz')
      .replace('Anna,Weiß', '"Weiß, Anna"'),
  ],
  ['date numbers', csv().replace('2026-03-04', '46085').replace('2025-11-25', '45986')],
  ['guarded phones', csv().replace('0612345678', '"=""0612345678"""').replace('+49', "'+49")],
  [
    'Spanish headings',
    csv().replace(
      /.*/,
      'Nombre,Apellidos,Correo electrónico,Teléfono,Etapa,Etiquetas,Notas,Fecha de solicitud',
    ),
  ],
  [
    'French headings',
    csv().replace(/.*/, 'Prénom,NOM,Adresse e-mail,Tél.,Étape,Mots-clés,Commentaires,Date de candidature'),
  ],
  [
    'German headings',
    csv().replace(
      /.*/,
      'Vorname,Name,E-Mail-Adresse,Telefon (privat),Phase,Schlagwoerter,Notizen,Beworben am',
    ),
  ],
  [
    'a database’s headings',
    csv().replace(
      /.*/,
      'candidate_first_name,lastName,EMAIL_1,phone_number,current_stage,tags,notes,created_at',
    ),
  ],
])('%s changes nothing', async (_, content) => {
  expect(await read(content)).toEqual(clean);
});

test('the encoding is judged by the whole file, wherever its first accent is', async () => {
  const rows = await read(asWindows(`Name,Notes\n${`Al Ng,${'x'.repeat(999)}\n`.repeat(200)}Iñaki Peña,\n`));
  expect(rows.at(-1).personalInfo).toMatchObject({ firstName: 'Iñaki', lastName: 'Peña' });
});

test('a refused row has the number that a spreadsheet shows, and costs no other row', async () => {
  const rows = await read(
    'sep=,\nTitle\n\nName,Email,Notes\nAl Ng,al@example.com,"two\nlines"\n\nBo Li,nope,\n,x@example.com,\nLi, Cy,cy@example.com,hi\nTotal: 4\nDi Wu,,"open\nEd Ho,,\n',
  );
  expect(rows.map((row) => (row.error ? `${row.row} ${row.error}` : row.personalInfo.firstName))).toEqual([
    'Al',
    '6 “nope” is not a valid email address.',
    '7 The row has no name.',
    expect.stringMatching(/^8 The row has 4 cells/),
    expect.stringMatching(/^9 .*a total/),
    expect.stringMatching(/^10 A quotation mark/),
    'Ed',
  ]);
});

test('neither a title with an address nor a row with known words is taken for the headings', async () => {
  expect(await read('Exported by,hr@example.com\nName,Job,Verdict\nAl Ng,Porter,')).toHaveLength(1);
  expect(await read('Name,X,Y\nAl Ng,Applied,LinkedIn\nBo Li,,')).toHaveLength(2);
});

test('columns without known headings are named by letter', async () => {
  const columns = [{ column: 'A', field: 'fullName' }];
  expect(await read('Al Ng;al@example.com\nBo Li;bo@example.com', { columns })).toMatchObject([
    { personalInfo: { firstName: 'Al', email: 'al@example.com' } },
    { personalInfo: { firstName: 'Bo' } },
  ]);
  await expect(read(csv(), { columns: [{ column: 'Who', field: 'email' }] })).rejects.toThrow(
    'no column “Who”',
  );
});

test.each([
  ['', 'empty'],
  ['Name,Email\n\n', 'no rows'],
  [Buffer.from('d0cf11e0a1b11ae1000000', 'hex'), '.xls'],
  ['%PDF-1.7', 'a document'],
  ['<html><table>', 'web page'],
  [Buffer.from('89504e470d0a1a0a0000000d49484452000001010203', 'hex'), 'not a CSV'],
  ['{"people": []}', 'not a JSON Resume'],
  ['PK\x03\x04 cut off', 'damaged'],
])('%j is refused by its cause', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test('row 100,001 is refused by the limit’s name', async () => {
  await expect(read(`Name\n${'Al Ng\n'.repeat(100_001)}`)).rejects.toThrow('100,000 rows');
});

test('any note comes back as it was written', async () => {
  const note = fc.stringMatching(/^N[a-cé ,;|"'\t\n=]{0,30}\.$/);
  await fc.assert(
    fc.asyncProperty(
      fc.array(note, { minLength: 1 }),
      fc.constantFrom(',', ';', '\t'),
      async (notes, separator) => {
        const rows = await read(csv(separator, [['Name', 'Notes'], ...notes.map((text) => ['Al Ng', text])]));
        expect(rows.map((row) => row.notes[0].text)).toEqual(notes);
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

test.each([', ', '; ', ' | ', ',', '\t'])(
  'headings of several words are not cut at spaces beside %j',
  async (separator) => {
    const rows = [
      ['First name', 'Last name', 'Email', 'Job applied for'],
      ['Al', 'Ng', 'al@example.com', 'Night porter at the east gate'],
    ];
    expect(await read(csv(separator, rows))).toMatchObject([
      { personalInfo: { firstName: 'Al', lastName: 'Ng' }, position: { title: rows[1][3] } },
    ]);
  },
);

test('a space alone can be the separator', async () => {
  expect(await read('Name Email Job\n"Ng, Al" al@example.com Porter\n')).toMatchObject([
    { personalInfo: { firstName: 'Al', email: 'al@example.com' }, position: { title: 'Porter' } },
  ]);
});

test('a row of nothing but separators counts towards the limit of its length', async () => {
  await expect(read(`Name,Email\nAl Ng,\n${','.repeat(1_300_000)}\n`)).rejects.toThrow('Row 3 is longer');
});
