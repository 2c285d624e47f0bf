import type { Run } from '../layout/runs';
import type { Rectangle } from './geometry';
import { upright } from './glyphs';
import { integerAt, rectangleOf, SCRATCH_BYTES, stringOf, type Pdfium } from './pdfium';

export interface Link {
  target: string;
  bounds: Rectangle;
}

const MAX_ANNOTATIONS = 300;
/** A box of typed text, and a form's field. */
const TYPED_SUBTYPES = new Set([3, 20]);
/** In points. A link on an icon belongs to the words beside it. */
const MAX_LINK_DISTANCE = 60;

export function linksOf(pdfium: Pdfium, document: number, page: number): Link[] {
  const { scratch } = pdfium;
  const links: Link[] = [];
  for (let position = 0; position < MAX_ANNOTATIONS;) {
    pdfium.HEAP32[scratch >> 2] = position;
    if (!pdfium._FPDFLink_Enumerate(page, scratch, scratch + 4)) break;
    position = integerAt(pdfium, 0);
    const link = integerAt(pdfium, 1);
    const action = pdfium._FPDFLink_GetAction(link);
    const target = action
      ? stringOf(pdfium, pdfium._FPDFAction_GetURIPath(document, action, scratch, SCRATCH_BYTES))
      : '';
    if (target && pdfium._FPDFLink_GetAnnotRect(link, scratch))
      links.push({ target, bounds: rectangleOf(pdfium) });
  }
  return links;
}

/** Gives each link to the nearest words. */
export function attachLinks(runs: Run[], links: Link[], turns: number): void {
  const worded = links.length > 0 ? runs.filter(({ text }) => /[\p{L}\p{N}]/u.test(text)) : [];
  for (const { target, bounds } of links) {
    const { left, bottom, right, top } = upright(bounds, turns);
    const [x, y] = [(left + right) / 2, -(bottom + top) / 2];
    let [nearest, least]: [Run | undefined, number] = [undefined, MAX_LINK_DISTANCE];
    for (const run of worded) {
      const distance =
        Math.max(run.left - x, x - run.right, 0) / 4 + Math.abs(run.baseline - run.size / 3 - y);
      if (distance < least) [nearest, least] = [run, distance];
    }
    if (nearest) nearest.links = [...(nearest.links ?? []), target];
  }
}

/** What is typed into a template's fields is not part of the page until the page is flattened. */
export function hasTypedAnnotations(pdfium: Pdfium, page: number): boolean {
  for (
    let index = Math.min(pdfium._FPDFPage_GetAnnotCount(page), MAX_ANNOTATIONS) - 1;
    index >= 0;
    index -= 1
  ) {
    const annotation = pdfium._FPDFPage_GetAnnot(page, index);
    const subtype = pdfium._FPDFAnnot_GetSubtype(annotation);
    pdfium._FPDFPage_CloseAnnot(annotation);
    if (TYPED_SUBTYPES.has(subtype)) return true;
  }
  return false;
}
