import { expect, test } from '@jest/globals';
import { strToU8, zipSync } from 'fflate';
import { readResume } from '../read-resume';

const run = (text, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const paragraphs = (...texts) => texts.map((text) => `<w:p>${run(text)}</w:p>`).join('');
const row = (...cells) =>
  `<w:tbl><w:tr>${cells.map((cell) => `<w:tc>${paragraphs(...cell)}</w:tc>`).join('')}</w:tr></w:tbl>`;

function textBox(...texts) {
  const content = `<w:txbxContent>${paragraphs(...texts)}</w:txbxContent>`;
  return `<w:p><w:r><mc:AlternateContent><mc:Choice>${content}</mc:Choice><mc:Fallback>${content}</mc:Fallback></mc:AlternateContent></w:r></w:p>`;
}

const read = (parts) =>
  readResume(
    zipSync(
      Object.fromEntries(
        Object.entries(parts).map(([name, xml]) => [`word/${name}.xml`, strToU8(`<w:part>${xml}</w:part>`)]),
      ),
    ),
  );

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
  const { text } = await read({
    document: `<w:p>${run('Gil')}<w:ins>${run('ding')}</w:ins><w:del>${run(' old')}</w:del>${run(' Python', '<w:vanish/>')}</w:p>`,
  });

  expect(text).toBe('Gilding');
});
