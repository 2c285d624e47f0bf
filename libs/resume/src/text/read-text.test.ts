import { expect, test } from '@jest/globals';
import { detectFormat } from '../format';
import { decodeAs, decodeText } from './decode';
import { readText } from './read-text';

const linesOf = (text) =>
  readText(Buffer.from(text)).lines.map((line) => (line.bullet ? `• ${line.text}` : line.text));

/** Node decodes these encodings but cannot write them, so its tables are turned round. */
function encode(text, encoding) {
  const table = new Map();
  const twoBytes = !/^(?:windows|koi8|iso|mac)/.test(encoding);
  for (let code = twoBytes ? 0xfefe : 0xff; code > 0; code -= 1) {
    const bytes = code > 0xff ? [code >> 8, code & 0xff] : [code];
    if (code < 0x100 || code > 0x8100) table.set(decodeAs(encoding, Uint8Array.from(bytes)), bytes);
  }
  return Buffer.from([...text].flatMap((character) => table.get(character)));
}

test.each([
  ['windows-1252', 'Zoë O’Brien\nSenior nurse – St Mary’s, 2019 – 2023\n• Saved £4,000 a year'],
  ['windows-1252', 'José Muñoz\nExperiencia\nTécnico de climatización en Cádiz'],
  ['macintosh', 'Hélène Lefèvre\nExpérience\nInfirmière à l’hôpital de Besançon'],
  ['windows-1250', 'Łucja Wójcik\nDoświadczenie\nKsięgowa w spółce Wisła, Łódź'],
  [
    'windows-1250',
    'Jiří Dvořák\nPracovní zkušenosti\nŘidič nákladního vozu, který pracuje pro společnost v Brně',
  ],
  ['windows-1251', 'Мария Иванова\nОпыт работы\nМедицинская сестра, городская больница'],
  ['koi8-r', 'Мария Иванова\nОпыт работы\nМедицинская сестра, городская больница'],
  [
    'windows-1253',
    'Μαρία Παπαδοπούλου\nΕπαγγελματική εμπειρία\nΝοσηλεύτρια στο γενικό νοσοκομείο της Αθήνας',
  ],
  ['shift_jis', '山田 太郎\n職務経歴\n東京の病院で看護師として勤務しました。'],
  ['gbk', '王小明\n工作经历\n在北京的一家医院担任护士，负责病人的日常护理工作。'],
])('%s is recognised (%#)', (encoding, text) => {
  const bytes = encode(text, encoding);

  expect(detectFormat(bytes)).toBe('txt');
  expect(decodeText(bytes)).toBe(text);
});

test.each(['Zoë Ng\nNurse', 'Мария Иванова\nОпыт работы'])('Unicode needs no mark: %j', (text) => {
  for (const marked of [text, `\uFEFF${text}`]) {
    const little = () => Buffer.from(marked, 'utf16le');
    for (const bytes of [Buffer.from(marked), little(), little().swap16()]) {
      expect(detectFormat(bytes)).toBe('txt');
      expect(decodeText(bytes)).toBe(text);
    }
  }
});

test.each(['\n', '\r\n', '\r', '\r\r\n'])('wrapped lines that end in %j are joined', (end) => {
  const typed = [
    'EXPERIENCE',
    '----------',
    'Welder, Harbour Steel                            2019 - 2023',
    '  * Laid out and welded the frames of three ferries for the',
    '    Baltic service',
    '  * Passed every inspection',
  ];

  expect(linesOf(typed.join(end))).toEqual([
    'EXPERIENCE',
    'Welder, Harbour Steel\t2019 - 2023',
    '• Laid out and welded the frames of three ferries for the Baltic service',
    '• Passed every inspection',
  ]);
});

test('columns lined up with spaces are read one after the other', () => {
  const side = ['Skills', 'Welding', 'Rigging', 'Brazing'];
  const main = ['Experience', 'Welder, Harbour Steel Fabrication', '2019 - 2023', 'Education'];

  expect(linesOf(side.map((text, row) => text.padEnd(20) + main[row]).join('\n'))).toEqual([
    ...main,
    ...side,
  ]);
});

test('Markdown gives formatting and links, and leaves no marks', () => {
  const { lines } = readText(
    Buffer.from(
      '# Ada Quill\n[Portfolio](https://example.com/a_b) ada_q_1@example.com\n\n**Printer**, *Folio*\n- C#',
    ),
  );

  expect(lines).toMatchObject([
    { text: 'Ada Quill', size: 18 },
    { text: 'Portfolio ada_q_1@example.com', links: ['https://example.com/a_b'] },
    { text: 'Printer, Folio', bold: true },
    { text: 'C#', bullet: true },
  ]);
});
