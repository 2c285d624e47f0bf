import type { Line } from '../layout/line';
import { inReadingOrder } from '../layout/reading-order';
import type { Run } from '../layout/runs';
import { PAGE_BREAK, type Box, type Frame, type Paragraph } from './blocks';

// Where a paragraph falls is not recorded, so it is estimated from a word processor's defaults.
const TOP_MARGIN = 72;
const PARAGRAPH_HEIGHT = 18;
const CHARACTER_EMS = 0.45;
const MIN_BOXES = 3;

const lengthOf = (lines: Line[]): number => lines.reduce((sum, { text }) => sum + text.length, 0);

function runsOf(lines: Line[], { left, width, height }: Frame, top: number): Run[] {
  const step = Math.max(height / lines.length, 6);
  let baseline = top;
  return lines.map(({ text, bullet, size, bold, links }) => {
    baseline += Math.min(1.2 * size, step);
    const right = left + Math.min(0.9 * width, text.length * size * CHARACTER_EMS);
    return { text: bullet ? `• ${text}` : text, left, textLeft: left, right, baseline, size, bold, links };
  });
}

/** Designers' templates are all text boxes, in no order. Such a document is read by where they stand. */
export function linesOfCollage(body: Paragraph[], linesOf: (box: Box) => Line[]): Line[] | undefined {
  const pages: Run[][] = [[]];
  const unplaced: Line[][] = [];
  let [top, placedBoxes, placedLength, ownLength] = [TOP_MARGIN, 0, 0, 0];
  for (const { boxes, spans } of body) {
    for (const box of boxes) {
      const [lines, { frame }] = [linesOf(box), box];
      if (!frame) unplaced.push(lines);
      if (!frame || lines.length === 0) continue;
      pages.at(-1)?.push(...runsOf(lines, frame, frame.top + (frame.followsText ? top : 0)));
      placedBoxes += 1;
      placedLength += lengthOf(lines);
    }
    const text = spans.map((span) => span.text).join('');
    ownLength += text.trim().length;
    top = text.includes(PAGE_BREAK) ? TOP_MARGIN : top + PARAGRAPH_HEIGHT;
    if (text.includes(PAGE_BREAK)) pages.push([]);
  }
  if (placedBoxes < MIN_BOXES || placedLength < 10 * (ownLength + lengthOf(unplaced.flat())))
    return undefined;
  return [...inReadingOrder(pages, { wrapped: false }), ...unplaced.flat()];
}
