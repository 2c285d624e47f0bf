import { createHash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { LIMITS } from '@muster/contracts/plain';
import { resumeAsDocx, resumeAsPdf } from '@muster/sample-resumes';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { PDFDocument, PDFHexString } from 'pdf-lib';
import { loadPdfium } from './pdf/pdfium';
import { readResume } from './read-resume';
import { UnreadableResume } from './unreadable';

const draft = {
  name: 'Ada Quill',
  email: 'ada@example.com',
  summary: 'Bookbinder who repairs rare volumes for libraries.',
};

async function pdfOfPages(count, change = (_document) => {}) {
  const document = await PDFDocument.create();
  for (let page = 0; page < count; page += 1) document.addPage();
  change(document);
  return document.save({ useObjectStreams: false });
}

const lockedPdf = () =>
  pdfOfPages(1, ({ context }) => {
    const hash = PDFHexString.of('ab'.repeat(32));
    context.trailerInfo.Encrypt = context.register(
      context.obj({ Filter: 'Standard', V: 1, R: 2, O: hash, U: hash, P: -44 }),
    );
  });

const lockedDocx = () =>
  Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from('EncryptedPackage', 'utf16le')]);

const docxOf = (xml) =>
  zipSync({ 'word/document.xml': typeof xml === 'string' ? strToU8(xml) : xml }, { level: 1 });

const odtOf = (kind, manifest) =>
  zipSync(
    {
      mimetype: strToU8(`application/vnd.oasis.opendocument.${kind}`),
      'META-INF/manifest.xml': strToU8(manifest),
    },
    { level: 0 },
  );

const bomb = () => docxOf(new Uint8Array(LIMITS.resumeUnpackedBytes + 1).fill(32));

function bombThatDeclaresOneByte() {
  const bytes = Buffer.from(bomb());
  bytes.writeUInt32LE(1, 22);
  bytes.writeUInt32LE(1, bytes.lastIndexOf('PK\x01\x02') + 24);
  return bytes;
}

test.each([
  ['no bytes', 'empty', () => new Uint8Array()],
  ['a blank PDF', 'empty', () => pdfOfPages(1)],
  ['a blank DOCX', 'empty', () => docxOf('<document><body><p/></body></document>')],
  ['blank lines', 'empty', () => strToU8('\uFEFF \r\n\r\n')],
  ['a web page', 'unsupported', () => strToU8('\n<!DOCTYPE html><html><body>Ada Quill</body></html>')],
  ['a table of values', 'unsupported', () => strToU8('name;email;town\nAda;a@example.com;Leeds\nBo;;York\n')],
  ['a workbook', 'unsupported', () => zipSync({ 'xl/workbook.xml': strToU8('<workbook/>') })],
  ['a picture', 'unsupported', () => Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ['random bytes', 'unsupported', () => createHash('shake256', { outputLength: 4000 }).digest()],
  ['the start of a PDF', 'corrupt', async () => (await resumeAsPdf(draft)).slice(0, 200)],
  ['the start of a DOCX', 'corrupt', async () => (await resumeAsDocx(draft)).slice(0, 3000)],
  ['a DOCX with broken XML', 'corrupt', () => docxOf('<document><body>')],
  ['an encrypted ODT', 'password-protected', () => odtOf('text', '<manifest><encryption-data/></manifest>')],
  ['an ODT without its content', 'corrupt', () => odtOf('text', '<manifest/>')],
  ['an OpenDocument spreadsheet', 'unsupported', () => odtOf('spreadsheet', '<manifest/>')],
  ['text of 51 pages', 'too-many-pages', () => strToU8('Ada Quill\f'.repeat(51))],
  ['an encrypted PDF', 'password-protected', lockedPdf],
  ['an encrypted DOCX', 'password-protected', lockedDocx],
  [
    'a DOCX that is one picture',
    'no-text',
    () => docxOf('<document><body><p><r><blip/></r></p></body></document>'),
  ],
  ['a PDF of 51 pages', 'too-many-pages', () => pdfOfPages(LIMITS.resumePages + 1)],
  [
    'a DOCX of 51 pages',
    'too-many-pages',
    () => docxOf(`<document>${'<p><r><br type="page"/></r></p>'.repeat(50)}</document>`),
  ],
  ['a DOCX that unpacks to too much', 'too-large', bomb],
  ['a DOCX that hides how much it unpacks to', 'too-large', bombThatDeclaresOneByte],
])('%s is refused as %s', async (_, reason, make) => {
  await expect(readResume(await make())).rejects.toMatchObject({ name: 'UnreadableResume', reason });
});

test('a small DOCX of too many elements is not said to unpack to too much', async () => {
  await expect(readResume(docxOf(`<document>${'<p/>'.repeat(700_000)}</document>`))).rejects.toMatchObject({
    reason: 'too-large',
    message: expect.stringContaining('more memory'),
  });
});

test('a message names the limit that was passed', () => {
  expect(new UnreadableResume('too-many-pages').message).toContain('50 pages');
  expect(new UnreadableResume('too-large').message).toContain('50 MB');
  expect(new UnreadableResume('too-slow').message).toContain('30 seconds');
});

test('a damaged file is read or explained, and never harms the next one', async () => {
  const files = [await resumeAsPdf(draft), await resumeAsDocx(draft)];
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...files), damage, async (file, changes) => {
      const damaged = file.slice();
      for (const [place, byte] of changes) damaged[place % damaged.length] = byte;
      await readResume(damaged).catch((error) => expect(error).toBeInstanceOf(UnreadableResume));

      expect((await readResume(file)).personalInfo.email).toBe(draft.email);
    }),
    { seed: 5, numRuns: 60 },
  );
});

test('reading and refusing PDFs gives their memory back', async () => {
  const padded = (file) => Buffer.concat([file, Buffer.alloc(500_000, '\n')]);
  const files = [await resumeAsPdf(draft), await lockedPdf(), await pdfOfPages(51)].map(padded);
  const readAll = () => Promise.allSettled(files.map((file) => readResume(file)));
  await readAll();
  const pdfium = await loadPdfium();
  const before = pdfium.HEAPU8.length;

  for (let round = 0; round < 60; round += 1) await readAll();

  expect(pdfium.HEAPU8.length).toBe(before);
});
