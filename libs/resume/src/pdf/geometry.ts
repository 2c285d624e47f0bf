/** In the page's own coordinates, which grow to the right and up. */
export interface Rectangle {
  left: number;
  bottom: number;
  right: number;
  top: number;
}

export type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

export const areaOf = ({ left, bottom, right, top }: Rectangle): number =>
  Math.max(right - left, 0) * Math.max(top - bottom, 0);

export const intersection = (one: Rectangle, other: Rectangle): Rectangle => ({
  left: Math.max(one.left, other.left),
  bottom: Math.max(one.bottom, other.bottom),
  right: Math.min(one.right, other.right),
  top: Math.min(one.top, other.top),
});

export const union = (one: Rectangle, other: Rectangle): Rectangle => ({
  left: Math.min(one.left, other.left),
  bottom: Math.min(one.bottom, other.bottom),
  right: Math.max(one.right, other.right),
  top: Math.max(one.top, other.top),
});

export const touches = (one: Rectangle, other: Rectangle): boolean =>
  one.left <= other.right && other.left <= one.right && one.bottom <= other.top && other.bottom <= one.top;

export function holdsCentreOf(outer: Rectangle, { left, bottom, right, top }: Rectangle): boolean {
  const x = (left + right) / 2;
  const y = (bottom + top) / 2;
  return x >= outer.left && x <= outer.right && y >= outer.bottom && y <= outer.top;
}

export function transformed({ left, bottom, right, top }: Rectangle, [a, b, c, d, e, f]: Matrix): Rectangle {
  return {
    left: Math.min(a * left, a * right) + Math.min(c * bottom, c * top) + e,
    bottom: Math.min(b * left, b * right) + Math.min(d * bottom, d * top) + f,
    right: Math.max(a * left, a * right) + Math.max(c * bottom, c * top) + e,
    top: Math.max(b * left, b * right) + Math.max(d * bottom, d * top) + f,
  };
}
