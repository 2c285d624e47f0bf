import { expect, test } from '@jest/globals';
import { strToU8, zipSync } from 'fflate';
import { layOut } from '../lay-out';
import { readResume } from '../read-resume';

const run = (text, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const paragraphs = (...texts) => texts.map((text) => `<w:p>${run(text)}</w:p>`).join('');
const row = (...cells) =>
  `<w:tbl><w:tr>${cells.map((cell) => `<w:tc>${paragraphs(...cell)}</w:tc>`).join('')}</w:tr></w:tbl>`;

function textBox(...texts) {
  const content = `<w:txbxContent>${paragraphs(...texts)}</w:txbxContent>`;
  return `<w:p><w:r><mc:AlternateContent><mc:Choice>${content}</mc:Choice><mc:Fallback>${content}</mc:Fallback></mc:AlternateContent></w:r></w:p>`;
}

const docxOf = (parts) =>
  zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([name, xml]) => [`word/${name}.xml`, strToU8(`<w:part>${xml}</w:part>`)]),
    ),
  );

const read = (parts) => readResume(docxOf(parts));

test('the name and contact details are found in the page header and footer', async () => {
  const header = paragraphs('Ada Quill');
  const { personalInfo, text } = await read({
    document: paragraphs('Skills', 'Gilding'),
    header1: header,
    header2: header,
    footer1: paragraphs('ada@example.com | 020 7946 0123'),
  });

  expect(personalInfo).toEqual({
    firstName: 'Ada',
    lastName: 'Quill',
    email: 'ada@example.com',
    phone: '020 7946 0123',
  });
  expect(text.match(/Ada Quill/g)).toHaveLength(1);
});

test('a table of dates beside jobs is read across', async () => {
  const { parsedData } = await read({
    document:
      paragraphs('Experience') +
      row(['2019 – 2023'], ['Conservator', 'County Archive']) +
      row(['2015 – 2019'], ['Bookbinder', 'Folio Press']),
  });

  expect(parsedData.experience).toMatchObject([
    { title: 'Conservator', company: 'County Archive', startDate: '2019' },
    { title: 'Bookbinder', company: 'Folio Press', startDate: '2015' },
  ]);
});

test('a table that lays out two columns is read down each', async () => {
  const { personalInfo, parsedData } = await read({
    document: row(
      ['Skills', 'Gilding', 'Marbling'],
      ['Ada Quill', 'Experience', 'Printer, Folio Press, 2015 - 2019'],
    ),
  });

  expect(personalInfo.lastName).toBe('Quill');
  expect(parsedData.skills).toMatchObject([{ name: 'Gilding' }, { name: 'Marbling' }]);
});

test('a sidebar in a text box is read once, and does not split the section that anchors it', async () => {
  const { text } = await read({
    document:
      paragraphs('Experience') +
      textBox('Skills', 'Gilding', 'Marbling') +
      paragraphs('Printer, 2015 - 2019'),
  });

  expect(text).toBe('Experience\nPrinter, 2015 - 2019\n\nSkills\nGilding\nMarbling');
});

test('hidden text and tracked deletions are left out', async () => {
  const { text, hiddenText } = await read({
    document: `<w:p>${run('Gil')}<w:ins>${run('ding')}</w:ins><w:del>${run(' old')}</w:del>${run(' Python', '<w:vanish/>')}</w:p>`,
  });

  expect(text).toBe('Gilding');
  expect(hiddenText).toEqual(['Python']);
});

test('content controls, symbol bullets and fields show what Word shows', async () => {
  const mark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
  const instruction = '<w:r><w:instrText> HYPERLINK "https://example.com/ada" </w:instrText></w:r>';
  const { lines } = await layOut(
    docxOf({
      document: `<w:sdt><w:sdtContent>${paragraphs('Ada Quill')}</w:sdtContent></w:sdt>
        <w:p>${run('Ø', '<w:rFonts w:ascii="Wingdings"/>')}<w:sdt><w:sdtContent>${run('Gilding')}</w:sdtContent></w:sdt></w:p>
        <w:p>${mark('begin')}${instruction}${mark('separate')}${run('Portfolio')}${mark('end')}</w:p>`,
    }),
  );

  expect(lines).toMatchObject([
    { text: 'Ada Quill' },
    { text: 'Gilding', bullet: true },
    { text: 'Portfolio', links: ['https://example.com/ada'] },
  ]);
});

test('a table that gives each section a row of its own is still read down each column', async () => {
  const cells = (...texts) =>
    `<w:tr>${texts.map((text) => `<w:tc>${paragraphs(text)}</w:tc>`).join('')}</w:tr>`;
  const { lines } = await layOut(
    docxOf({
      document: `<w:tbl>${cells('Skills', 'Experience')}${cells('Gilding', 'Printer')}${cells('Marbling', 'Folio Press')}</w:tbl>`,
    }),
  );

  expect(lines.map(({ text }) => text)).toEqual([
    'Skills',
    'Gilding',
    'Marbling',
    'Experience',
    'Printer',
    'Folio Press',
  ]);
});

test.each([
  ['on a blank page is hidden', '', ['Ada Quill']],
  [
    'may lie on a picture, and is read',
    '<w:p><w:r><wp:inline><pic:pic><a:blip/></pic:pic></wp:inline></w:r></w:p>',
    [],
  ],
])('white text in a clear text box %s', async (_, picture, hidden) => {
  const box = `<w:p><w:r><w:txbxContent><w:p>${run('Ada Quill', '<w:color w:val="FFFFFF"/>')}</w:p></w:txbxContent></w:r></w:p>`;
  const { hiddenText } = await read({
    document: picture + box + paragraphs('Bookbinder who repairs rare volumes for libraries and archives'),
  });

  expect(hiddenText).toEqual(hidden);
});
