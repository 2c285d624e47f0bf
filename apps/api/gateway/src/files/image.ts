import { LIMITS } from '@muster/contracts';
import { Refusal } from '@muster/server/runtime';
import type { NewFile } from '@muster/server/storage';
import type { ResizeOptions } from 'sharp';
import type { Upload } from './upload';

export const IMAGE_CONTENT_TYPE = 'image/webp';

/** PNG, JPEG, GIF and WebP. No other decoder, above all none for SVG, ever sees an upload. */
const SIGNATURES = /^(89504e47|ffd8ff|47494638|52494646.{8}57454250)/;

/** Keeps only the pixels, so that nothing hidden in the file and no camera's location is passed on. */
export async function acceptImage({ content }: Upload, size: ResizeOptions): Promise<NewFile> {
  if (!SIGNATURES.test(content.toString('hex', 0, 12))) throw new Refusal('IMAGE_UNSUPPORTED');
  // Loaded on use: most gateways go for days without an image.
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  try {
    const image = sharp(content, {
      autoOrient: true,
      failOn: 'truncated',
      limitInputPixels: LIMITS.imageMegapixels * 1e6,
    });
    return {
      folder: 'images',
      content: await image.resize(size).webp({ quality: 88 }).toBuffer(),
      name: 'image.webp',
      contentType: IMAGE_CONTENT_TYPE,
    };
  } catch (error) {
    if (error instanceof Error && error.message.includes('pixel limit')) throw new Refusal('IMAGE_TOO_LARGE');
    throw new Refusal('IMAGE_UNSUPPORTED', { message: 'The image is damaged. Please choose another' });
  }
}

export async function asPng(stored: Buffer): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  return sharp(stored).png().toBuffer();
}
