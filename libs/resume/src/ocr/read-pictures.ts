import { LIMITS } from '@muster/contracts/plain';
import sharp from 'sharp';
import { unpack } from '../archive/unpack';
import type { LaidOutDocument } from '../layout/line';
import { inReadingOrder } from '../layout/reading-order';
import { UnreadableResume } from '../unreadable';
import { OCR_PIXELS, type Picture } from './picture';
import { pictureOf } from './prepare';
import { recognise } from './recognise';

const PICTURE_PARTS = /^(?:word\/media|Pictures)\/[^/]+\.(?:png|jpe?g)$/i;
const SIGNATURES = /^(?:89504e47|ffd8ff)/;
/** A smaller picture is a logo or a portrait. */
const MIN_PAGE_PIXELS = 300_000;

async function pageIn(bytes: Buffer): Promise<Picture | undefined> {
  // The library also opens formats that a stranger's file has no business using.
  if (!SIGNATURES.test(bytes.toString('hex', 0, 4))) return undefined;
  const image = sharp(bytes, { limitInputPixels: LIMITS.imageMegapixels * 1e6, failOn: 'none' });
  const { width, height } = await image.metadata();
  if (width * height < MIN_PAGE_PIXELS) return undefined;
  return pictureOf(
    image
      .flatten({ background: 'white' })
      .resize(Math.ceil(width * Math.sqrt(OCR_PIXELS / (width * height)))),
  );
}

/** Reads a DOCX or an ODT into which scans were pasted. */
export async function readPictures(file: Uint8Array): Promise<LaidOutDocument> {
  const parts = [...unpack(file, PICTURE_PARTS)].sort(([one], [other]) =>
    one.localeCompare(other, 'en', { numeric: true }),
  );
  const pictures: Picture[] = [];
  let unread = 0;
  for (const [, bytes] of parts) {
    if (pictures.length === LIMITS.ocrPages) unread += 1;
    else pictures.push(...[await pageIn(bytes)].filter((page) => page !== undefined));
  }
  if (pictures.length === 0) throw new UnreadableResume('no-text');
  const pages = (await recognise(pictures)).filter(({ runs }) => runs.length > 0);
  return {
    lines: inReadingOrder(pages.map(({ runs }) => runs)),
    hasPictures: true,
    scannedPages: pages.length,
    unsure: pages.some(({ unsure }) => unsure),
    picturePages: unread + pictures.length - pages.length,
  };
}
