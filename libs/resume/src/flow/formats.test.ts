// The samples are four made-up resumes, each saved by LibreOffice Writer in four formats.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { detectFormat } from '../format';
import { layOut } from '../lay-out';

const LONG =
  '• Led a team of twelve nurses on a 30-bed surgical ward, and cut falls by a third within the first year of the programme';
const FIRST_JOB = ['Charge Nurse', 'St Mary’s Hospital, 2019 – Present', LONG, '• Mentored students'];
const SECOND_JOB = ['Staff Nurse', 'Szpital Łódź, 2014 – 2019', '• Gave medicines'];
const EDUCATION = ['Education', 'BSc Nursing, Leeds University, 2014'];
const SIDEBAR = [
  'Contact',
  'lw@example.com',
  '07700 900123',
  'Skills',
  'Triage',
  'Wound care',
  'Русский 日本語',
];
const HIDDEN = ['white python kubernetes', 'tiny java', 'vanished rust'];

describe.each(['docx', 'doc', 'odt', 'rtf'])('%s', (format) => {
  const sample = (name) => readFileSync(new URL(`samples/${name}.${format}`, import.meta.url));

  async function read(name) {
    const { lines, hiddenText } = await layOut(sample(name));
    return { lines, hiddenText, texts: lines.map(({ text, bullet }) => (bullet ? `• ${text}` : text)) };
  }

  test('is recognised by its content', () => {
    expect(detectFormat(sample('sidebar'))).toBe(format);
  });

  test('a header with a link comes first, and dates stay with the entries beside them', async () => {
    const { lines, texts, hiddenText } = await read('dates-beside');

    expect(lines.slice(0, 2)).toMatchObject([
      { text: 'Łucja Wójcik', size: 24, bold: true },
      { size: 10, bold: false, links: ['https://linkedin.com/in/lw'] },
    ]);
    expect(texts.slice(2)).toEqual([
      'Work experience',
      'March 2019 – Present\tCharge Nurse',
      'St Mary’s Hospital',
      LONG,
      '2014 – 2019\tStaff Nurse',
      'Szpital Łódź',
      'Skills\tTriage, wound care',
    ]);
    expect(hiddenText).toEqual(HIDDEN);
  });

  test('white text in a dark, merged cell is a sidebar, and white text on the page is hidden', async () => {
    const { texts, hiddenText } = await read('sidebar');

    expect(texts).toEqual([
      'Łucja Wójcik',
      'Experience',
      'Charge Nurse, St Mary’s\t2019 – 2024',
      LONG,
      ...SECOND_JOB,
      ...EDUCATION,
      ...SIDEBAR,
    ]);
    expect(hiddenText).toEqual(HIDDEN);
  });

  test('text boxes are read by where they stand, also over a dark shape', async () => {
    const { texts, hiddenText } = await read('text-boxes');

    expect(texts).toEqual([
      'Łucja Wójcik',
      'Experience',
      ...FIRST_JOB,
      ...SECOND_JOB,
      ...EDUCATION,
      ...SIDEBAR,
    ]);
    expect(hiddenText).toEqual([]);
  });

  test('a banner backs the name on it, and not the white text below the columns', async () => {
    const { texts, hiddenText } = await read('columns');

    expect(texts).toEqual([
      'Łucja Wójcik',
      'lw@example.com',
      'Experience',
      ...FIRST_JOB,
      ...SECOND_JOB,
      'Skills',
      '• Triage',
      '• Wound care',
      ...EDUCATION,
    ]);
    expect(hiddenText).toEqual(HIDDEN);
  });

  test('a file that was cut short is called damaged', async () => {
    const file = sample('sidebar');

    await expect(layOut(file.subarray(0, file.length - 300))).rejects.toMatchObject({ reason: 'corrupt' });
  });

  test('any other damage is read past or explained', async () => {
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 30, size: 'max' });
    await fc.assert(
      fc.asyncProperty(damage, async (changes) => {
        const file = sample('sidebar');
        for (const [place, byte] of changes) file[place % file.length] = byte;
        const outcome = await layOut(file).then(
          ({ lines }) => lines.length > 0,
          ({ name }) => name === 'UnreadableResume',
        );

        expect(outcome).toBe(true);
      }),
      { seed: 3, numRuns: 25 },
    );
  });
});
