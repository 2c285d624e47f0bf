/** As 0xRRGGBB. */
export type Colour = number;

export const WHITE: Colour = 0xffffff;
/** Of 255, in every channel. The palest grey that designs use for text differs from white by twice this. */
export const LEAST_VISIBLE_DIFFERENCE = 24;
/** In points. Small print is 6; below this, text looks like a rule or a smudge. */
export const SMALLEST_LEGIBLE_SIZE = 4;

export const rgb = (red: number, green: number, blue: number): Colour => (red << 16) | (green << 8) | blue;

export const looksSame = (one: Colour, other: Colour): boolean =>
  [16, 8, 0].every(
    (shift) => Math.abs(((one >> shift) & 255) - ((other >> shift) & 255)) < LEAST_VISIBLE_DIFFERENCE,
  );

export function colourFromHex(text = ''): Colour | undefined {
  const digits = /^#?([\da-f]{6})\b/i.exec(text)?.[1];
  return digits === undefined ? undefined : parseInt(digits, 16);
}
