import type { Picture } from '../ocr/picture';
import { UnreadableResume } from '../unreadable';
import type { Rectangle } from './geometry';
import type { Pdfium } from './pdfium';

const FORMATS = { grey: { code: 1, bytes: 1 }, colour: { code: 3, bytes: 4 } };

export interface View {
  /** The whole page, and the part of it to draw. */
  box: Rectangle;
  region: Rectangle;
  /** Pixels to a point. */
  scale: number;
}

/** Draws the page as its coordinates have it, whichever way a viewer would turn it. */
export function render(
  pdfium: Pdfium,
  page: number,
  { box, region, scale }: View,
  kind: keyof typeof FORMATS,
): Picture {
  const pixels = (points: number): number => Math.round(points * scale);
  const { code, bytes } = FORMATS[kind];
  // A row of pixels must fill whole words.
  const width = 4 * Math.ceil((pixels(region.right - region.left) + 1) / 4);
  const height = pixels(region.top - region.bottom) + 1;
  const length = width * height * bytes;
  const memory = pdfium.wasmExports.malloc(length);
  if (!memory) throw new UnreadableResume('too-heavy');
  pdfium.HEAPU8.fill(255, memory, memory + length);
  const bitmap = pdfium._FPDFBitmap_CreateEx(width, height, code, memory, width * bytes);
  const [x, y] = [pixels(box.left - region.left), pixels(region.top - box.top)];
  const unturn = (4 - pdfium._FPDFPage_GetRotation(page)) % 4;
  pdfium._FPDF_RenderPageBitmap(
    bitmap,
    page,
    x,
    y,
    pixels(box.right - box.left),
    pixels(box.top - box.bottom),
    unturn,
    0,
  );
  const data = pdfium.HEAPU8.slice(memory, memory + length);
  pdfium._FPDFBitmap_Destroy(bitmap);
  pdfium.wasmExports.free(memory);
  return { data, width, height };
}
