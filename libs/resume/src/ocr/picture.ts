/** Pixels in rows from the top. For OCR each is one byte of grey. */
export interface Picture {
  data: Uint8Array;
  width: number;
  height: number;
}

/** A page at about 240 dots an inch, which reads as well as 300 and takes less time. */
export const OCR_PIXELS = 5_500_000;
export const PIXELS_PER_POINT = 240 / 72;
