import { expect, test } from '@jest/globals';
import { resumeAsPdf, resumeAsScan } from '@muster/sample-resumes';
import { PDFDocument } from 'pdf-lib';
import { word } from '../messages';
import { readResume } from '../read-resume';
import { DRAFT, joined } from './test-support';

test('a scan gives what the typed resume gives, with a warning', async () => {
  const typed = await readResume(await resumeAsPdf(DRAFT, 'classic'));
  const { personalInfo, parsedData, warnings } = await readResume(await resumeAsScan(DRAFT));

  expect(personalInfo).toEqual(typed.personalInfo);
  expect(parsedData.experience).toMatchObject([
    {
      title: 'Printer',
      company: 'Folio Press',
      startDate: '2015',
      achievements: DRAFT.experience[0].bullets,
    },
  ]);
  expect(word(warnings, 'en')).toEqual([expect.stringContaining('text recognition')]);
});

async function garbled() {
  const document = await PDFDocument.create();
  const shifted = [...DRAFT.summary.toLowerCase()].map((letter) =>
    /[a-z]/.test(letter) ? String.fromCharCode(letter.charCodeAt(0) - 29) : letter,
  );
  document.addPage().drawText(`${shifted.join('')}\n`.repeat(4), { x: 40, y: 700, size: 8 });
  return document.save();
}

test.each([
  ['a scan', () => resumeAsScan(DRAFT)],
  [
    'a scanned page among typed ones',
    async () => joined(await resumeAsPdf(DRAFT), await resumeAsScan(DRAFT)),
  ],
  ['a page whose fonts give the wrong letters', garbled],
])('without OCR, %s is refused as no-text', async (_, make) => {
  await expect(readResume(await make(), { ocr: false })).rejects.toMatchObject({ reason: 'no-text' });
});

test('a scan’s own text layer is read, but not words in it that lie on blank paper', async () => {
  const document = await PDFDocument.create();
  const [typed] = await document.embedPdf(await resumeAsPdf(DRAFT, 'classic'));
  const [picture] = await document.embedPdf(await resumeAsScan(DRAFT));
  const page = document.addPage([typed.width, typed.height]);
  page.drawPage(typed);
  page.drawPage(picture);
  page.drawText('Kubernetes expert', { x: 60, y: 60, size: 10, opacity: 0 });

  const { text, hiddenText } = await readResume(await document.save(), { ocr: false });

  expect(text).toBe((await readResume(await resumeAsPdf(DRAFT, 'classic'))).text);
  expect(hiddenText).toEqual(['Kubernetes expert']);
});
