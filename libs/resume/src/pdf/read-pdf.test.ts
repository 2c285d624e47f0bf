import { expect, test } from '@jest/globals';
import { degrees, PDFDocument, PDFString, setCharacterSpacing, StandardFonts } from 'pdf-lib';
import { readPdf } from './read-pdf';

/** Each piece is `[x, distance from the top, text, options]`. */
async function linesOf(...pages) {
  const document = await PDFDocument.create();
  const font = await document.embedFont(StandardFonts.Helvetica);
  for (const pieces of pages) {
    const page = document.addPage([600, 800]);
    for (const [x, top, text, { size = 10, tracking = 0, dot = false, sideways = false } = {}] of pieces) {
      if (dot) page.drawCircle({ x: x - 8, y: 803 - top, size: 1.5 });
      page.pushOperators(setCharacterSpacing(tracking));
      page.drawText(text, {
        font,
        size,
        ...(sideways ? { x: top, y: x, rotate: degrees(90) } : { x, y: 800 - top }),
      });
    }
  }
  const { lines } = await readPdf(await document.save());
  return lines.map(({ text, bullet }) => (bullet ? `• ${text}` : text));
}

const column = (x, texts) => texts.map((text, row) => [x, 60 + 16 * row, text]);

test('two columns drawn row by row are read one after the other', async () => {
  const side = ['Skills', 'Welding', 'Rigging', 'Brazing'];
  const main = ['Experience', 'Welder, Harbour Steel Fabrication', '2019 - 2023', 'Education'];
  const rowByRow = [...column(40, side), ...column(200, main)].sort((a, b) => a[1] - b[1]);

  expect(await linesOf(rowByRow)).toEqual([...main, ...side]);
});

test('dates in the margin stay with their lines', async () => {
  const page = [
    ...column(40, ['Experience', 'Welder', 'Fitter', 'Labourer']),
    ...column(450, ['', '2020 - 2023', '2016 - 2020', '2014 - 2016']),
  ];

  expect(await linesOf(page)).toEqual([
    'Experience',
    'Welder\t2020 - 2023',
    'Fitter\t2016 - 2020',
    'Labourer\t2014 - 2016',
  ]);
});

test('a heading in a rail gets its own line, even when it wraps', async () => {
  const page = [...column(40, ['Technical', 'Skills']), ...column(160, ['Welding', 'Rigging'])];

  expect(await linesOf(page)).toEqual(['Technical Skills', 'Welding', 'Rigging']);
});

test('dates that wrap in a narrow cell are joined', async () => {
  const page = [...column(40, ['Guide | Town', 'Museum']), ...column(450, ['May 2021 - June', '2023'])];

  expect(await linesOf(page)).toEqual(['Guide | Town Museum\tMay 2021 - June 2023']);
});

test('letter-spaced words are closed up', async () => {
  expect(await linesOf([[40, 60, 'WORK HISTORY', { tracking: 4 }]])).toEqual(['WORK HISTORY']);
});

test('bullets drawn as shapes part one achievement from the next', async () => {
  const page = [
    [60, 60, 'Laid out and welded the frames of three ferries for the', { dot: true }],
    [60, 73, 'Baltic service'],
    [60, 86, 'Passed every inspection', { dot: true }],
  ];

  expect(await linesOf(page)).toEqual([
    '• Laid out and welded the frames of three ferries for the Baltic service',
    '• Passed every inspection',
  ]);
});

test('running headers and page numbers do not interrupt the text', async () => {
  const page = (number, text) => [
    [40, 30, 'Ada Quill'],
    [40, 100, text],
    [280, 780, `Page ${number} of 2`],
  ];

  expect(await linesOf(page(1, 'First'), page(2, 'Second'))).toEqual(['Ada Quill', 'First', 'Second']);
});

test('a page that lies on its side is read in order', async () => {
  const page = column(40, ['Ada Quill', 'Bookbinder']).map((piece) => [...piece, { sideways: true }]);

  expect(await linesOf(page)).toEqual(['Ada Quill', 'Bookbinder']);
});

test('three columns under a header are each read whole', async () => {
  const [left, right] = [
    ['Contact', 'Leeds', 'England', 'By post'],
    ['Skills', 'Welding', 'Rigging', 'Brazing'],
  ];
  const main = ['Experience', 'Welder, Harbour Steel Fabrication', '2019 - 2023', 'Night shift'];
  const page = [
    [100, 30, 'Ada Quill, welder and fitter of ferries, trawlers, barges and harbour cranes since 2009'],
    ...column(40, left),
    ...column(160, main),
    ...column(450, right),
  ];

  expect((await linesOf(page)).slice(1)).toEqual([...main, ...left, ...right]);
});

test('a sidebar and an entry each go on where they left off on the page before', async () => {
  const first = [
    ...column(40, ['Skills', 'Welding', 'Rigging']),
    ...column(200, ['Experience', 'Welder, Harbour Steel Fabrication', 'Leeds']),
    [200, 780, 'Confidential'],
  ];
  const second = [
    ...column(40, ['Brazing', 'Cutting']),
    ...column(200, ['2019 - 2023', 'Night shift']),
    [200, 780, 'Confidential'],
  ];

  expect(await linesOf(first, second)).toEqual([
    'Experience',
    'Welder, Harbour Steel Fabrication',
    'Leeds',
    '2019 - 2023',
    'Night shift',
    'Skills',
    'Welding',
    'Rigging',
    'Brazing',
    'Cutting',
    'Confidential',
  ]);
});

test('dates that wrap on the left leave the lines beside them apart', async () => {
  const page = [...column(40, ['March 2019 -', 'Present']), ...column(160, ['Guide', 'Town Museum'])];

  expect(await linesOf(page)).toEqual(['March 2019 - Present\tGuide', 'Town Museum']);
});

test('a list in two columns is read down each', async () => {
  const page = [...column(40, ['• Welding', '• Rigging']), ...column(300, ['• Brazing', '• Cutting'])];

  expect(await linesOf(page)).toEqual(['• Welding', '• Rigging', '• Brazing', '• Cutting']);
});

test('a typesetter’s hyphen goes, and a word’s own stays', async () => {
  const page = column(40, [
    'Took over the daily manage-',
    'ment of a busy and cross-',
    'functional team of welders',
  ]);

  expect(await linesOf(page)).toEqual([
    'Took over the daily management of a busy and cross-functional team of welders',
  ]);
});

test('words printed twice for boldness are read once', async () => {
  const once = column(40, ['Welder', 'Fitter', 'Rigger', 'Cutter', 'Driver', 'Painter', 'Joiner']);

  expect(await linesOf([...once, ...once.map(([x, ...rest]) => [x + 0.4, ...rest])])).toEqual(
    once.map(([, , text]) => text),
  );
});

test('links and what is typed into a form’s fields are read', async () => {
  const document = await PDFDocument.create();
  const page = document.addPage([600, 800]);
  page.drawText('Portfolio', { x: 40, y: 700, size: 10 });
  const action = { S: 'URI', URI: PDFString.of('https://example.com/ada') };
  page.node.addAnnot(
    document.context.register(
      document.context.obj({ Type: 'Annot', Subtype: 'Link', Rect: [40, 697, 90, 710], A: action }),
    ),
  );
  const field = document.getForm().createTextField('name');
  field.setText('Ada Quill');
  field.addToPage(page, { x: 40, y: 740, width: 200, height: 20 });

  expect((await readPdf(await document.save())).lines).toMatchObject([
    { text: 'Ada Quill' },
    { text: 'Portfolio', links: ['https://example.com/ada'] },
  ]);
});

test('a table with many columns is read across', async () => {
  const rows = [1, 2, 3, 4].map((number) => [`${number}`, 'Harbour Steel', 'Welder', 'Leeds']);
  const page = [
    ...column(40, ['Ada Quill', 'Bookbinder', 'Experience']),
    ...rows.flatMap((cells, row) => cells.map((text, cell) => [40 + 120 * cell, 120 + 16 * row, text])),
  ];

  expect((await linesOf(page)).slice(3)).toEqual(rows.map((cells) => cells.join('\t')));
});

test('columns are found by the look of their headings in any language', async () => {
  const large = (text) => (/^[A-Z ]+$/.test(text) ? { size: 13 } : {});
  const [main, side] = [
    ['UZOEFU', 'Fundi Mkuu, Menengai Oil', 'Fundi Bomba', 'Nawassco', 'Nakuru'],
    ['UJUZI', 'Mabomba', 'Umeme', 'ELIMU', 'Diploma ya Uhandisi'],
  ];
  const page = [...column(40, main), ...column(400, side)].map((piece) => [...piece, large(piece[2])]);

  expect(await linesOf(page)).toEqual([...main, ...side]);
});

test('labels at the left of their values are a table, however many there are', async () => {
  const rows = [
    ['Kontakt'],
    ['Name', 'Mehmet Kaya'],
    ['Ort', 'Duisburg'],
    ['Berufserfahrung'],
    ['2020 - 2024', 'Lagerist'],
    ['', 'Wareneingang'],
    ['', 'Versand'],
    ['', 'Inventur'],
    ['Sprachen'],
    ['Deutsch', 'Muttersprache'],
    ['Englisch', 'Gut'],
  ];
  const page = [
    ...column(
      40,
      rows.map(([label]) => label),
    ),
    ...column(
      160,
      rows.map(([, value = '']) => value),
    ),
  ];

  expect(await linesOf(page)).toEqual(rows.map((cells) => cells.join('\t').trim()));
});
