import { LIMITS } from '@muster/contracts/plain';
import { MAX_CHARACTERS, type LaidOutDocument } from '../layout/line';
import { inReadingOrder } from '../layout/reading-order';
import type { Run } from '../layout/runs';
import { UnreadableResume } from '../unreadable';
import { drawingsOf, withDrawnBullets } from './drawings';
import { glyphsOf } from './glyphs';
import { discardPdfium, loadPdfium, type Pdfium } from './pdfium';
import { runsOf } from './runs';

interface Page {
  runs: Run[];
  characters: number;
  hasPictures: boolean;
}

const PASSWORD_ERRORS = new Set([4, 5]);

function readPage(pdfium: Pdfium, document: number, index: number, charactersLeft: number): Page {
  const page = pdfium._FPDF_LoadPage(document, index);
  if (!page) throw new UnreadableResume('corrupt');
  const text = pdfium._FPDFText_LoadPage(page);
  try {
    const characters = pdfium._FPDFText_CountChars(text);
    if (characters > charactersLeft) throw new UnreadableResume('too-many-pages');
    const { hasPictures, dots } = drawingsOf(pdfium, page);
    return { runs: withDrawnBullets(runsOf(glyphsOf(pdfium, text)), dots), characters, hasPictures };
  } finally {
    pdfium._FPDFText_ClosePage(text);
    pdfium._FPDF_ClosePage(page);
  }
}

function readPages(pdfium: Pdfium, file: Uint8Array): Page[] {
  const copy = pdfium.wasmExports.malloc(file.length);
  if (!copy) throw new UnreadableResume('too-large');
  pdfium.HEAPU8.set(file, copy);
  const document = pdfium._FPDF_LoadMemDocument(copy, file.length, 0);
  try {
    if (!document) {
      throw new UnreadableResume(
        PASSWORD_ERRORS.has(pdfium._FPDF_GetLastError()) ? 'password-protected' : 'corrupt',
      );
    }
    const length = pdfium._FPDF_GetPageCount(document);
    if (length > LIMITS.resumePages) throw new UnreadableResume('too-many-pages');
    let charactersLeft = MAX_CHARACTERS;
    return Array.from({ length }, (_, index) => {
      const page = readPage(pdfium, document, index, charactersLeft);
      charactersLeft -= page.characters;
      return page;
    });
  } finally {
    if (document) pdfium._FPDF_CloseDocument(document);
    pdfium.wasmExports.free(copy);
  }
}

export async function readPdf(file: Uint8Array): Promise<LaidOutDocument> {
  const pdfium = await loadPdfium();
  try {
    const pages = readPages(pdfium, file);
    return {
      lines: inReadingOrder(pages.map(({ runs }) => runs)),
      hasPictures: pages.some((page) => page.hasPictures),
      picturePages: pages.filter((page) => page.hasPictures && page.runs.length === 0).length,
    };
  } catch (error) {
    if (!(error instanceof UnreadableResume)) discardPdfium();
    throw error;
  }
}
