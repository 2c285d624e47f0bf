import { createRequire } from 'node:module';
import path from 'node:path';
import { setTimeout as after } from 'node:timers/promises';
import { LIMITS } from '@muster/contracts/plain';
import Tesseract, { type Page, type Worker } from 'tesseract.js';
import type { Run } from '../layout/runs';
import { UnreadableResume } from '../unreadable';
import type { Picture } from './picture';
import { densestBand, evenOut, skewOf, turned } from './prepare';
import { runsOf } from './runs';

export interface Recognised {
  runs: Run[];
  unsure: boolean;
}

// Tesseract's confidence, of 100. Clean print gets over 90, and print that is upside down under 45.
const SURE = 75;
const LEGIBLE = 45;
const BAND_ROWS = 200;

async function startWorker(): Promise<Worker> {
  const data = path.dirname(createRequire(import.meta.url).resolve('@tesseract.js-data/eng'));
  return new Promise((resolve, reject) => {
    // With a path and no cache, it neither downloads nor writes. Without a handler, a failure would end the process.
    const options = {
      langPath: path.join(data, '4.0.0_best_int'),
      cacheMethod: 'none',
      errorHandler: reject,
    };
    Tesseract.createWorker('eng', Tesseract.OEM.LSTM_ONLY, options).then(resolve, reject);
  });
}

async function readPicture(worker: Worker, { data, width, height }: Picture): Promise<Page> {
  const greymap = Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), data]);
  return (await worker.recognize(greymap, {}, { blocks: true })).data;
}

/** A few lines are tried both ways up, which is quicker than the page. */
async function isUpsideDown(worker: Worker, picture: Picture): Promise<boolean> {
  const band = densestBand(picture, BAND_ROWS);
  const { confidence } = await readPicture(worker, band);
  return (
    confidence < SURE && (await readPicture(worker, await turned(band, 180))).confidence > confidence + 10
  );
}

async function readScan(worker: Worker, scan: Picture): Promise<Recognised> {
  const even = await evenOut(scan);
  const level = await turned(even, skewOf(even));
  const picture = (await isUpsideDown(worker, level)) ? await turned(level, 180) : level;
  const { blocks, confidence } = await readPicture(worker, picture);
  const lines = blocks?.flatMap(({ paragraphs }) => paragraphs.flatMap((paragraph) => paragraph.lines)) ?? [];
  return { runs: confidence < LEGIBLE ? [] : runsOf(lines, picture), unsure: confidence < SURE };
}

/** Reads the pages in order, and gives as many as the time allowed. */
export async function recognise(scans: Picture[]): Promise<Recognised[]> {
  const finished = new AbortController();
  const timeUp = after(LIMITS.ocrSeconds * 1000, undefined, { signal: finished.signal }).catch(
    () => undefined,
  );
  const pages: Recognised[] = [];
  let worker: Worker | undefined;
  try {
    worker = await startWorker();
    await worker.setParameters({
      tessedit_pageseg_mode: Tesseract.PSM.AUTO,
      user_defined_dpi: '240',
      debug_file: '/dev/null',
    });
    for (const scan of scans) {
      const page = await Promise.race([readScan(worker, scan), timeUp]);
      if (!page) break;
      pages.push(page);
    }
  } finally {
    finished.abort();
    // Its memory only ever grows, and scans are rare.
    await worker?.terminate();
  }
  if (pages.length === 0) throw new UnreadableResume('too-slow');
  return pages;
}
