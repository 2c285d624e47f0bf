import { expect, test } from '@jest/globals';
import { degrees, grayscale, PDFDocument, rgb, setTextRenderingMode, TextRenderingMode } from 'pdf-lib';
import { word } from '../messages';
import { readResume } from '../read-resume';

const WORDS = 'Kubernetes expert';
const PLACE = { x: 60, y: 500, size: 10 };
const AROUND = { x: 40, y: 480, width: 200, height: 50 };
const [WHITE, NAVY] = [grayscale(1), rgb(0.1, 0.2, 0.4)];

async function pdfWith(draw) {
  const document = await PDFDocument.create();
  const page = document.addPage([600, 800]);
  page.drawText('Ada Quill repairs rare volumes for libraries and archives', { x: 60, y: 740, size: 10 });
  draw(page, (options = {}) => page.drawText(WORDS, { ...PLACE, ...options }));
  return document.save();
}

/** Design programs put a whole page into a form, scaled. */
async function inForm(file) {
  const document = await PDFDocument.create();
  const [form] = await document.embedPdf(file);
  document.addPage([600, 800]).drawPage(form, { x: 30, y: 60, xScale: 0.9, yScale: 0.9 });
  return document.save();
}

const on = (fill, color) => (page, write) => {
  page.drawRectangle({ ...AROUND, color: fill });
  write({ color });
};

test.each([
  ['white', (_, write) => write({ color: WHITE })],
  ['all but white', (_, write) => write({ color: grayscale(0.97) })],
  ['its background’s colour', on(NAVY, NAVY)],
  ['tiny', (_, write) => write({ size: 2 })],
  ['transparent', (_, write) => write({ opacity: 0 })],
  ['off the page', (_, write) => write({ x: 700 })],
  [
    'unpainted',
    (page, write) => {
      page.pushOperators(setTextRenderingMode(TextRenderingMode.Invisible));
      write();
    },
  ],
  [
    'covered',
    (page, write) => {
      write();
      page.drawRectangle({ ...AROUND, color: WHITE });
    },
  ],
])('text that is %s is flagged and left out', async (_, draw) => {
  const file = await pdfWith(draw);
  for (const { text, hiddenText, warnings } of [
    await readResume(file),
    await readResume(await inForm(file)),
  ]) {
    expect(text).not.toContain('Kubernetes');
    expect(hiddenText).toEqual([WORDS]);
    expect(word(warnings, 'en')[0]).toContain('would not see');
  }
});

test('text outside the crop box is hidden', async () => {
  const file = await pdfWith((page, write) => {
    write();
    page.setCropBox(0, 600, 600, 200);
  });

  expect((await readResume(file)).hiddenText).toEqual([WORDS]);
});

test.each([
  ['white on a dark box', on(NAVY, WHITE)],
  ['pale grey', (_, write) => write({ color: grayscale(0.75) })],
  ['small print', (_, write) => write({ size: 5 })],
  [
    'white on a disc, on a turned and cropped page',
    (page, write) => {
      page.drawCircle({ x: 100, y: 500, size: 70, color: NAVY });
      write({ color: WHITE });
      page.setRotation(degrees(90));
      page.setCropBox(20, 100, 500, 690);
    },
  ],
  [
    'under a highlighter',
    (page, write) => {
      write();
      page.drawRectangle({ ...AROUND, color: rgb(1, 1, 0), opacity: 0.4 });
    },
  ],
  [
    'inside a frame that is drawn later',
    (page, write) => {
      write();
      page.drawSvgPath('M0 0H200V50H0Z M5 5V45H195V5Z', { x: 40, y: 530, color: NAVY });
    },
  ],
])('text that is %s is read', async (_, draw) => {
  const file = await pdfWith(draw);
  for (const { text, hiddenText } of [await readResume(file), await readResume(await inForm(file))]) {
    expect(text).toContain(WORDS);
    expect(hiddenText).toEqual([]);
  }
});
