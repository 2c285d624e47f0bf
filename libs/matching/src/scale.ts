/** 0 up to `from`, 1 from `to`, and rising evenly between them. */
export const ramp = (value: number, from: number, to: number): number =>
  Math.min(Math.max((value - from) / (to - from), 0), 1);

/** The point this share of the way from `least` to `most`. */
export const between = (least: number, most: number, share: number): number => least + (most - least) * share;
