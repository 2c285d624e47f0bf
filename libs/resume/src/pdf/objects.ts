import { rgb, type Colour } from '../layout/colour';
import { intersection, transformed, union, type Matrix, type Rectangle } from './geometry';
import { floatAt, integerAt, rectangleOf, type Pdfium } from './pdfium';

/** Something drawn on a page. */
export interface Drawn {
  handle: number;
  /** A higher one is drawn over a lower. */
  order: number;
  bounds: Rectangle;
  /** What the page's edges and any clipping leave of the page for it. */
  window: Rectangle;
  /** A picture or a gradient has none. */
  colour?: Colour;
  /** From 0 to 1. Text that is not painted, and a shape that is only outlined, have 0. */
  opacity: number;
}

export interface PageObjects {
  box: Rectangle;
  texts: Map<number, Drawn>;
  shapes: Drawn[];
  /** With gradients. */
  pictures: Drawn[];
}

const TYPES = { text: 1, path: 2, form: 5 };
const STROKED_MODES = new Set([1, 5]);
const UNPAINTED_MODES = new Set([3, 7]);
const MAX_CLIP_POINTS = 200;
const NOWHERE: Rectangle = { left: Infinity, bottom: Infinity, right: -Infinity, top: -Infinity };

/** The forms around an object, from the innermost. */
interface Nesting {
  matrices: Matrix[];
  window: Rectangle;
  opacity: number;
}

function windowOf(pdfium: Pdfium, object: number, { matrices, window }: Nesting): Rectangle {
  const clip = pdfium._FPDFPageObj_GetClipPath(object);
  let narrowed = window;
  for (let path = pdfium._FPDFClipPath_CountPaths(clip) - 1; path >= 0; path -= 1) {
    const points = pdfium._FPDFClipPath_CountPathSegments(clip, path);
    if (points < 1 || points > MAX_CLIP_POINTS) continue;
    let bounds = NOWHERE;
    for (let point = 0; point < points; point += 1) {
      pdfium._FPDFPathSegment_GetPoint(
        pdfium._FPDFClipPath_GetPathSegment(clip, path, point),
        pdfium.scratch,
        pdfium.scratch + 4,
      );
      const x = floatAt(pdfium, 0);
      const y = floatAt(pdfium, 1);
      bounds = union(bounds, { left: x, bottom: y, right: x, top: y });
    }
    narrowed = intersection(narrowed, matrices.reduce(transformed, bounds));
  }
  return narrowed;
}

function drawnOf(pdfium: Pdfium, handle: number, type: number, order: number, nesting: Nesting): Drawn {
  const { scratch } = pdfium;
  pdfium._FPDFPageObj_GetBounds(handle, scratch, scratch + 12, scratch + 8, scratch + 4);
  const bounds = nesting.matrices.reduce(transformed, rectangleOf(pdfium));
  const mode = type === TYPES.text ? pdfium._FPDFTextObj_GetTextRenderMode(handle) : 0;
  const getColour = STROKED_MODES.has(mode)
    ? pdfium._FPDFPageObj_GetStrokeColor
    : pdfium._FPDFPageObj_GetFillColor;
  const known = getColour(handle, scratch, scratch + 4, scratch + 8, scratch + 12) !== 0;
  const colour =
    known && type <= TYPES.path
      ? rgb(integerAt(pdfium, 0), integerAt(pdfium, 1), integerAt(pdfium, 2))
      : undefined;
  const opacity = UNPAINTED_MODES.has(mode) ? 0 : nesting.opacity * (known ? integerAt(pdfium, 3) / 255 : 1);
  return { handle, order, bounds, window: windowOf(pdfium, handle, nesting), colour, opacity };
}

function isFilled(pdfium: Pdfium, path: number): boolean {
  pdfium._FPDFPath_GetDrawMode(path, pdfium.scratch, pdfium.scratch + 4);
  return integerAt(pdfium, 0) !== 0;
}

/** Everything on a page, also what is inside its forms, in which design programs wrap whole pages. */
export function objectsOf(pdfium: Pdfium, page: number): PageObjects {
  pdfium._FPDF_GetPageBoundingBox(page, pdfium.scratch);
  const objects: PageObjects = { box: rectangleOf(pdfium), texts: new Map(), shapes: [], pictures: [] };
  let order = 0;

  function visit(handle: number, nesting: Nesting): void {
    const type = pdfium._FPDFPageObj_GetType(handle);
    const drawn = drawnOf(pdfium, handle, type, (order += 1), nesting);
    if (type === TYPES.text) objects.texts.set(handle, drawn);
    else if (type === TYPES.path)
      objects.shapes.push(isFilled(pdfium, handle) ? drawn : { ...drawn, opacity: 0 });
    else if (type !== TYPES.form) objects.pictures.push(drawn);
    else {
      pdfium._FPDFPageObj_GetMatrix(handle, pdfium.scratch);
      const matrix = [0, 1, 2, 3, 4, 5].map((index) => floatAt(pdfium, index)) as Matrix;
      const inside = {
        matrices: [matrix, ...nesting.matrices],
        window: drawn.window,
        opacity: drawn.opacity,
      };
      for (let index = 0, count = pdfium._FPDFFormObj_CountObjects(handle); index < count; index += 1) {
        visit(pdfium._FPDFFormObj_GetObject(handle, index), inside);
      }
    }
  }
  const onPage = { matrices: [], window: objects.box, opacity: 1 };
  for (let index = 0, count = pdfium._FPDFPage_CountObjects(page); index < count; index += 1) {
    visit(pdfium._FPDFPage_GetObject(page, index), onPage);
  }
  return objects;
}
