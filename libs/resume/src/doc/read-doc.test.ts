import { expect, test } from '@jest/globals';
import { readResume } from '../read-resume';

const SECTOR = 512;
const STREAM_SECTORS = 8;
const END = -2;

/** The least that [MS-CFB] allows: a header, one sector each of allocation table and directory, then the streams. */
function compoundFile(streams) {
  const header = Buffer.alloc(SECTOR).fill(0xff, 0x50);
  header.write('d0cf11e0a1b11ae1', 'hex');
  header.write('3e000300feff09000600', 0x18, 'hex');
  [1, 1, 0, STREAM_SECTORS * SECTOR, END, 0, END, 0].forEach((value, index) =>
    header.writeInt32LE(value, 0x2c + 4 * index),
  );

  const table = Buffer.alloc(SECTOR, 0xff);
  const directory = Buffer.alloc(SECTOR);
  table.writeInt32LE(-3, 0);
  table.writeInt32LE(END, 4);
  const names = ['Root Entry', ...Object.keys(streams)];
  names.forEach((name, index) => {
    const entry = directory.subarray(128 * index).fill(0xff, 68, 80);
    const first = 2 + (index - 1) * STREAM_SECTORS;
    entry.writeUInt16LE(entry.write(name, 'utf16le') + 2, 64);
    entry[66] = index === 0 ? 5 : 2;
    if (index + 1 < names.length) entry.writeInt32LE(index + 1, index === 0 ? 76 : 72);
    entry.writeInt32LE(index === 0 ? END : first, 116);
    if (index === 0) return;
    entry.writeInt32LE(STREAM_SECTORS * SECTOR, 120);
    for (let step = 1; step <= STREAM_SECTORS; step += 1) {
      table.writeInt32LE(step < STREAM_SECTORS ? first + step : END, 4 * (first + step - 1));
    }
  });
  return Buffer.concat([header, table, directory, ...Object.values(streams)]);
}

/** The least that [MS-DOC] allows: the file information block, the text, and a piece table that points to it. */
function wordFile(text, flags = 0) {
  const [WordDocument, table] = [0, 1].map(() => Buffer.alloc(STREAM_SECTORS * SECTOR));
  const textStart = 2 * SECTOR;
  WordDocument.write('eca5c100', 'hex');
  WordDocument.writeUInt16LE(flags, 0x0a);
  WordDocument.writeUInt32LE(textStart, 0x18);
  WordDocument.writeUInt32LE(text.length, 0x4c);
  WordDocument.writeUInt32LE(21, 0x1a6);
  WordDocument.write(text, textStart, 'utf16le');
  table[0] = 2;
  table.writeUInt32LE(16, 1);
  table.writeUInt32LE(text.length, 9);
  table.writeUInt32LE(textStart, 15);
  return compoundFile({ WordDocument, '0Table': table });
}

const RESUME =
  'Łucja Wójcik\rlucja@example.com\rExperience\rPastry Chef, Hotel Wisła\r2018 - 2022\rSkills\rLamination, Sugar work\r';

test('a Word 97 file is read by its words alone', async () => {
  const { personalInfo, parsedData } = await readResume(wordFile(RESUME));

  expect(personalInfo).toEqual({ firstName: 'Łucja', lastName: 'Wójcik', email: 'lucja@example.com' });
  expect(parsedData.experience).toMatchObject([
    { title: 'Pastry Chef', company: 'Hotel Wisła', startDate: '2018' },
  ]);
  expect(parsedData.skills).toMatchObject([{ name: 'Lamination' }, { name: 'Sugar work' }]);
});

test('an encrypted one names the password', async () => {
  await expect(readResume(wordFile(RESUME, 0x100))).rejects.toMatchObject({ reason: 'password-protected' });
});

test('one that was cut short is called damaged', async () => {
  await expect(readResume(wordFile(RESUME).subarray(0, 4 * SECTOR))).rejects.toMatchObject({
    reason: 'corrupt',
  });
});
