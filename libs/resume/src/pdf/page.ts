import { paragraphsOf } from '../layout/paragraphs';
import { mirroredIfRightToLeft } from '../layout/right-to-left';
import { rowsOf, type Run } from '../layout/runs';
import { OCR_PIXELS, type Picture } from '../ocr/picture';
import { UnreadableResume } from '../unreadable';
import { attachLinks, hasTypedAnnotations, linksOf, type Link } from './annotations';
import { withDrawnBullets } from './drawings';
import { isGarbled } from './garbled';
import { areaOf, intersection } from './geometry';
import { glyphsOf, type Glyph } from './glyphs';
import { splitHidden } from './hidden';
import { objectsOf } from './objects';
import { rectangleOf, type Pdfium } from './pdfium';
import { render } from './render';
import { runsOf } from './runs';

export interface Page {
  runs: Run[];
  hiddenText: string[];
  /** With spaces and what is hidden. */
  characters: number;
  hasPictures: boolean;
  /** Its words, if it has any, are in a picture or in fonts that do not name their letters. */
  isScan: boolean;
}

/** More filled shapes than this are a picture, such as letters turned into outlines, and not rules or boxes. */
const MAX_RULES = 40;
/** A scanner's stamp, or the header and footer of a printed picture, is shorter than this. */
const MAX_STAMP_GLYPHS = 120;
const MIN_SCAN_SHARE = 0.3;

/** Text that runs across the rest, like a margin stamp, is left out. */
function inMainDirection(glyphs: Glyph[]): Glyph[] {
  const counts = [0, 0, 0, 0];
  for (const { turns } of glyphs) counts[turns] = (counts[turns] ?? 0) + 1;
  const main = counts.indexOf(Math.max(...counts));
  return counts[main] === glyphs.length ? glyphs : glyphs.filter(({ turns }) => turns === main);
}

/** A shadow or an outline repeats the words that it lies under, and hides nothing. */
function passagesOf(hidden: Glyph[], shown: Run[]): string[] {
  const repeats = ({ text, baseline, size }: Run): boolean =>
    shown.some((run) => Math.abs(run.baseline - baseline) < size / 2 && run.text.includes(text));
  const runs = runsOf(hidden).filter((run) => !repeats(run));
  return paragraphsOf([rowsOf(runs)], true).map(({ text }) => text);
}

function usingPage<T>(pdfium: Pdfium, document: number, index: number, use: (page: number) => T): T {
  const page = pdfium._FPDF_LoadPage(document, index);
  if (!page) throw new UnreadableResume('corrupt');
  try {
    return use(page);
  } finally {
    pdfium._FPDF_ClosePage(page);
  }
}

function contentOf(pdfium: Pdfium, page: number, links: Link[], charactersLeft: number): Page {
  const text = pdfium._FPDFText_LoadPage(page);
  try {
    const characters = pdfium._FPDFText_CountChars(text);
    if (characters > charactersLeft) throw new UnreadableResume('too-many-pages');
    const objects = objectsOf(pdfium, page);
    const { shown, hidden } = splitHidden(pdfium, page, objects, glyphsOf(pdfium, text, objects));
    const glyphs = inMainDirection(shown);
    const turns = glyphs[0]?.turns ?? 0;
    const runs = withDrawnBullets(runsOf(glyphs), objects.shapes, turns);
    attachLinks(runs, links, turns);

    const garbled = isGarbled(runs.map((run) => run.text).join(' '));
    const filled = objects.shapes.filter(({ opacity }) => opacity > 0).length;
    const outlined = filled > MAX_RULES;
    const pictured = objects.pictures.reduce(
      (sum, { bounds, window }) => sum + areaOf(intersection(bounds, window)),
      0,
    );
    const isPicture =
      pictured > MIN_SCAN_SHARE * areaOf(objects.box) || (outlined && filled > 2 * glyphs.length);
    return {
      runs: garbled ? [] : mirroredIfRightToLeft(runs),
      hiddenText: garbled ? [] : passagesOf(hidden, runs),
      characters,
      hasPictures: garbled || outlined || objects.pictures.length > 0,
      isScan: garbled || (isPicture && glyphs.length < MAX_STAMP_GLYPHS),
    };
  } finally {
    pdfium._FPDFText_ClosePage(text);
  }
}

export function readPage(pdfium: Pdfium, document: number, index: number, charactersLeft: number): Page {
  return usingPage(pdfium, document, index, (page) => {
    const links = linksOf(pdfium, document, page);
    if (!hasTypedAnnotations(pdfium, page)) return contentOf(pdfium, page, links, charactersLeft);
    pdfium._FPDFPage_Flatten(page, 0);
    return usingPage(pdfium, document, index, (flattened) =>
      contentOf(pdfium, flattened, links, charactersLeft),
    );
  });
}

export const pictureOfPage = (pdfium: Pdfium, document: number, index: number): Picture =>
  usingPage(pdfium, document, index, (page) => {
    pdfium._FPDF_GetPageBoundingBox(page, pdfium.scratch);
    const box = rectangleOf(pdfium);
    return render(pdfium, page, { box, region: box, scale: Math.sqrt(OCR_PIXELS / areaOf(box)) }, 'grey');
  });
