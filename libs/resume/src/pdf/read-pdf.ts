import { LIMITS } from '@muster/contracts/plain';
import { MAX_CHARACTERS, MIN_LETTERS_BESIDE_PICTURES, type LaidOutDocument } from '../layout/line';
import { inReadingOrder } from '../layout/reading-order';
import type { Run } from '../layout/runs';
import type { Picture } from '../ocr/picture';
import { UnreadableResume } from '../unreadable';
import { pictureOfPage, readPage, type Page } from './page';
import { discardPdfium, loadPdfium, type Pdfium } from './pdfium';

interface Pages {
  pages: Page[];
  scans: Page[];
  /** Of the first few scans. */
  pictures: Picture[];
}

const PASSWORD_ERRORS = new Set([4, 5]);

const lengthOf = (runs: Run[]): number => runs.reduce((sum, { text }) => sum + text.length, 0);

function pagesOf(pdfium: Pdfium, document: number, ocr: boolean): Pages {
  const length = pdfium._FPDF_GetPageCount(document);
  if (length > LIMITS.resumePages) throw new UnreadableResume('too-many-pages');
  let charactersLeft = MAX_CHARACTERS;
  const pages = Array.from({ length }, (_, index) => {
    const page = readPage(pdfium, document, index, charactersLeft);
    charactersLeft -= page.characters;
    return page;
  });
  const wordless = lengthOf(pages.flatMap(({ runs }) => runs)) < MIN_LETTERS_BESIDE_PICTURES;
  const scans = pages.filter(({ isScan, hasPictures }) => isScan || (wordless && hasPictures));
  if (scans.length > 0 && !ocr) throw new UnreadableResume('no-text');
  const pictures = scans
    .slice(0, LIMITS.ocrPages)
    .map((scan) => pictureOfPage(pdfium, document, pages.indexOf(scan)));
  return { pages, scans, pictures };
}

function open(pdfium: Pdfium, file: Uint8Array, ocr: boolean): Pages {
  const copy = pdfium.wasmExports.malloc(file.length);
  if (!copy) throw new UnreadableResume('too-heavy');
  pdfium.HEAPU8.set(file, copy);
  const document = pdfium._FPDF_LoadMemDocument(copy, file.length, 0);
  try {
    if (document) return pagesOf(pdfium, document, ocr);
    throw new UnreadableResume(
      PASSWORD_ERRORS.has(pdfium._FPDF_GetLastError()) ? 'password-protected' : 'corrupt',
    );
  } catch (error) {
    if (!(error instanceof UnreadableResume)) discardPdfium();
    throw error;
  } finally {
    if (document) pdfium._FPDF_CloseDocument(document);
    pdfium.wasmExports.free(copy);
  }
}

export async function readPdf(file: Uint8Array, { ocr = true } = {}): Promise<LaidOutDocument> {
  const { pages, scans, pictures } = open(await loadPdfium(), file, ocr);
  const recognised = pictures.length > 0 ? await (await import('../ocr/recognise')).recognise(pictures) : [];
  // A few typed lines on a patterned page are better taken as typed.
  const gains = recognised.filter(({ runs }, index) => {
    const page = scans[index];
    if (!page || lengthOf(runs) < 1.5 * lengthOf(page.runs) + MIN_LETTERS_BESIDE_PICTURES / 2) return false;
    page.runs = runs;
    return true;
  });
  return {
    lines: inReadingOrder(pages.map(({ runs }) => runs)),
    hiddenText: pages.flatMap(({ hiddenText }) => hiddenText),
    hasPictures: scans.length > 0 && pages.every((page) => scans.includes(page) || page.runs.length === 0),
    scannedPages: gains.length,
    unsure: gains.some(({ unsure }) => unsure),
    picturePages: scans.filter(({ runs }, index) => runs.length === 0 || index >= recognised.length).length,
  };
}
