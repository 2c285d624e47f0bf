import sharp, { type Sharp } from 'sharp';
import type { Picture } from './picture';

/** In pixels. The background is judged for squares of this side, from those around them. */
const CELL = 12;
const PRINT_CELLS = 9;
const BACKGROUND_CELLS = 15;
/** A page with less contrast is blank, and stretching it would only bring out the grain. */
const MIN_CONTRAST = 24;
const MAX_SKEW_DEGREES = 20;
const MAX_INK_POINTS = 40_000;

export const imageOf = ({ data, width, height }: Picture): Sharp =>
  sharp(data, { raw: { width, height, channels: 1 } });

export async function pictureOf(image: Sharp): Promise<Picture> {
  const { data, info } = await image.toColourspace('b-w').raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

const smoothed = (picture: Picture, window: number): Promise<Picture> =>
  pictureOf(imageOf(picture).median(Math.min(window, picture.width, picture.height)));

function stretch(ink: Uint8Array): Uint8Array {
  const counts = new Uint32Array(256);
  for (const value of ink) counts[value] = (counts[value] ?? 0) + 1;
  let darkest = 255;
  for (let seen = 0; darkest > MIN_CONTRAST && seen < ink.length / 500; darkest -= 1)
    seen += counts[darkest] ?? 0;
  const greys = Uint8Array.from(
    counts,
    (_, value) => 255 - Math.min((255 * value) / Math.max(darkest, 2 * MIN_CONTRAST), 255),
  );
  return ink.map((value) => greys[value] ?? 0);
}

/** Makes whatever differs from its surroundings black on white: print in a shadow, and white print on a dark sidebar. */
export async function evenOut(picture: Picture): Promise<Picture> {
  const { data, width, height } = picture;
  const [across, down] = [Math.ceil(width / CELL), Math.ceil(height / CELL)];
  const samples = await pictureOf(imageOf(picture).resize(across, down, { kernel: 'nearest', fit: 'fill' }));
  // The print goes first, or a large white name would tip the corner of its sidebar towards the white margin.
  const { data: background } = await smoothed(await smoothed(samples, PRINT_CELLS), BACKGROUND_CELLS);
  const ink = new Uint8Array(data.length);
  for (let cell = 0; cell < background.length; cell += 1) {
    const [left, top] = [(cell % across) * CELL, Math.floor(cell / across) * CELL];
    // At the border between two backgrounds, neither is ink.
    const around = [0, -1, 1, -across, across].flatMap((step) => background[cell + step] ?? []);
    const [darker, lighter] = [Math.min(...around), Math.max(...around)];
    const gain = 255 / Math.max(lighter, 255 - darker);
    for (let y = top; y < Math.min(top + CELL, height); y += 1) {
      for (let at = y * width + left; at < y * width + Math.min(left + CELL, width); at += 1) {
        const grey = data[at] ?? 0;
        ink[at] = Math.min(gain * Math.max(darker - grey, grey - lighter, 0), 255);
      }
    }
  }
  return { data: stretch(ink), width, height };
}

/** The angle by which to turn the page clockwise so that its lines lie level. They may then be upside down. */
export function skewOf({ data, width, height }: Picture): number {
  const all: number[] = [];
  for (let at = 0; at < data.length; at += 3) if ((data[at] ?? 255) < 128) all.push(at);
  const step = Math.ceil(all.length / MAX_INK_POINTS);
  const points = all.filter((_, index) => index % step === 0);
  const reach = width + height;

  // Seen along its lines, a page's ink falls into sharp stripes. A rule alone must not outweigh them.
  function stripiness(degrees: number): number {
    const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
    const stripes = new Float64Array(Math.ceil(reach / 2) + 1);
    for (const at of points) {
      const stripe = (reach + (at % width) * sin + Math.floor(at / width) * cos) >> 2;
      stripes[stripe] = (stripes[stripe] ?? 0) + 1;
    }
    return stripes.reduce(
      (sum, count, index) => sum + (Math.sqrt(count) - Math.sqrt(stripes[index + 3] ?? 0)) ** 2,
      0,
    );
  }
  const bestAround = (centres: number[], range: number, stride: number): number =>
    centres
      .flatMap((centre) =>
        Array.from({ length: 2 * range + 1 }, (_, index) => centre + (index - range) * stride),
      )
      .map((degrees) => ({ degrees, score: stripiness(degrees) }))
      .reduce((best, next) => (next.score > best.score ? next : best)).degrees;
  return points.length === 0 ? 0 : bestAround([bestAround([0, 90], 2 * MAX_SKEW_DEGREES, 0.5)], 5, 0.1);
}

/** Turning blurs a little, so a page that is all but level is left alone. */
export const turned = async (picture: Picture, degrees: number): Promise<Picture> =>
  Math.abs(degrees) < 0.15 ? picture : pictureOf(imageOf(picture).rotate(degrees, { background: 'white' }));

/** The band of rows with the most print in it. */
export function densestBand({ data, width, height }: Picture, rows: number): Picture {
  let [best, most] = [0, -1];
  for (let top = 0; top + rows <= height; top += rows) {
    let edges = 0;
    for (let at = top * width; at < (top + rows) * width; at += 5)
      if (Math.abs((data[at] ?? 0) - (data[at + 2] ?? 0)) > 100) edges += 1;
    if (edges > most) [best, most] = [top, edges];
  }
  return { data: data.subarray(best * width, (best + rows) * width), width, height: Math.min(rows, height) };
}
