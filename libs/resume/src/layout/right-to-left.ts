import type { Run } from './runs';

const LETTERS = '\\u0590-\\u065F\\u066E-\\u06EF\\u06FA-\\u08FF\\uFB1D-\\uFDFF\\uFE70-\\uFEFC';
const RIGHT_TO_LEFT = new RegExp(`[${LETTERS}]`);
/** A Latin phrase or a number keeps its own direction. A dash between spaces parts two numbers. */
const LEFT_TO_RIGHT_OR_ONE =
  /[A-Za-z](?:[\w .,@/:&'+#-]*[\w+#])?|\+?[\d\u0660-\u0669\u06F0-\u06F9]+(?:[.,:/-]?[\w@]+| \d{3}(?!\d))*%?|\P{M}\p{M}*/gu;

const SPAN_OF_DATES = /^([\d./]{4,10})( [-–] )([\d./]{4,10})$/;

export const hasRightToLeft = (text: string): boolean => RIGHT_TO_LEFT.test(text);

const isMostlyRightToLeft = (text: string): boolean =>
  text.replace(new RegExp(`[^${LETTERS}]+`, 'g'), '').length > text.replace(/[^a-z]+/gi, '').length / 2;

function reversed(text: string): string {
  const read = (text.match(LEFT_TO_RIGHT_OR_ONE) ?? []).reverse().join('');
  // Files differ in whether they record a bracket as it looks or as it is read.
  return /^[^()]*\).*\(/.test(read)
    ? read.replace(/[()]/g, (bracket) => (bracket === '(' ? ')' : '('))
    : read;
}

/** Turns Arabic or Hebrew, as seen from left to right, into the order in which it is read. */
export function inLogicalOrder(seen: string): string {
  if (!hasRightToLeft(seen)) return seen;
  if (isMostlyRightToLeft(seen)) return reversed(seen);
  return seen.replace(new RegExp(`[${LETTERS}](?:[ ${LETTERS}]*[${LETTERS}])?`, 'g'), reversed);
}

/** A right-to-left page, seen in a mirror, is laid out like any other. */
export function mirroredIfRightToLeft(runs: Run[]): Run[] {
  if (2 * runs.filter(({ text }) => hasRightToLeft(text)).length <= runs.length) return runs;
  const edge = runs.reduce((most, { right }) => Math.max(most, right), 0);
  return runs.map((run) => ({
    ...run,
    text: run.text.replace(SPAN_OF_DATES, '$3$2$1'),
    left: edge - run.right,
    textLeft: edge - run.right,
    right: edge - run.left,
  }));
}
