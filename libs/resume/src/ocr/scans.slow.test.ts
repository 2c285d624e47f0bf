import { expect, test } from '@jest/globals';
import { resumeAsPdf, resumeAsScan } from '@muster/sample-resumes';
import { strToU8, zipSync } from 'fflate';
import { degrees, PDFDocument } from 'pdf-lib';
import sharp from 'sharp';
import { word } from '../messages';
import { pictureOfPage } from '../pdf/page';
import { loadPdfium } from '../pdf/pdfium';
import { readResume } from '../read-resume';
import { imageOf } from './prepare';
import { DRAFT, joined } from './test-support';

async function pageImage() {
  const [pdfium, file] = [await loadPdfium(), await resumeAsPdf(DRAFT, 'classic')];
  const copy = pdfium.wasmExports.malloc(file.length);
  pdfium.HEAPU8.set(file, copy);
  return imageOf(pictureOfPage(pdfium, pdfium._FPDF_LoadMemDocument(copy, file.length, 0), 0));
}

async function pdfOf(image, rotation = 0) {
  const document = await PDFDocument.create();
  const picture = await document.embedJpg(new Uint8Array(await image.jpeg().toBuffer()));
  const size = picture.scaleToFit(842, 842);
  const page = document.addPage([size.width, size.height]);
  page.drawImage(picture, size);
  page.setRotation(degrees(rotation));
  return document.save();
}

test.each([
  ['skewed', (image) => pdfOf(image.rotate(6, { background: 'white' }))],
  ['upside down', (image) => pdfOf(image.rotate(180))],
  ['on its side', (image) => pdfOf(image.rotate(90), 270)],
  ['coarse and dim', (image) => pdfOf(image.resize(950).linear(0.4, 60))],
  ['white on black', (image) => pdfOf(image.negate())],
  [
    'pasted into a DOCX',
    async (image) =>
      zipSync({
        'word/document.xml': strToU8('<document><body><p><r><blip/></r></p></body></document>'),
        'word/media/image1.png': await image.png().toBuffer(),
      }),
  ],
])('a scan that is %s is read', async (_, make) => {
  const { personalInfo, parsedData } = await readResume(await make(await pageImage()));

  expect(personalInfo).toMatchObject({ lastName: 'Quill', email: DRAFT.email });
  expect(parsedData.experience).toMatchObject([{ title: 'Printer', company: 'Folio Press' }]);
});

test('typed pages are all read, and the first five scanned ones', async () => {
  const scans = await Promise.all(
    ['Oak', 'Elm', 'Ash', 'Yew', 'Fir', 'Box'].map((tree) =>
      resumeAsScan({ ...DRAFT, skills: [`${tree} carving`] }),
    ),
  );
  const { text, warnings } = await readResume(
    await joined(...scans, await resumeAsPdf({ ...DRAFT, skills: ['Lime carving'] })),
  );

  expect(text.match(/\w+(?= carving)/g)).toEqual(['Oak', 'Elm', 'Ash', 'Yew', 'Fir', 'Lime']);
  expect(word(warnings, 'en').slice(0, 2)).toEqual([
    expect.stringContaining('5 pages are pictures'),
    'One page holds only pictures and was not read.',
  ]);
});

test('a picture with no words in it is refused', async () => {
  const blank = sharp({ create: { width: 600, height: 800, channels: 3, background: 'teal' } });

  await expect(readResume(await pdfOf(blank))).rejects.toMatchObject({ reason: 'no-text' });
});
