import { LIMITS } from '@muster/contracts/plain';
import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { UnreadableResume } from '../unreadable';

/** Deflate can expand a thousandfold, so this much input gives at most 16 MB at a time. */
const STEP_BYTES = 16 * 1024;

function checkDeclaredSize(file: Uint8Array): void {
  let declared = 0;
  unzipSync(file, {
    filter: ({ originalSize }) => {
      declared += originalSize;
      return false;
    },
  });
  if (declared > LIMITS.resumeUnpackedBytes) throw new UnreadableResume('too-large');
}

/** The wanted files of a ZIP archive. Bytes are counted as they come, since declared sizes can be false. */
export function unpack(file: Uint8Array, wanted: RegExp): Map<string, Buffer> {
  checkDeclaredSize(file);
  const parts = new Map<string, Buffer>();
  let unpacked = 0;
  const archive = new Unzip((entry) => {
    if (!wanted.test(entry.name)) return;
    const chunks: Uint8Array[] = [];
    entry.ondata = (error, chunk, final) => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked > LIMITS.resumeUnpackedBytes) throw new UnreadableResume('too-large');
      chunks.push(chunk);
      if (final) parts.set(entry.name, Buffer.concat(chunks));
    };
    entry.start();
  });
  archive.register(UnzipInflate);
  for (let start = 0; start < file.length; start += STEP_BYTES) {
    archive.push(file.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= file.length);
  }
  return parts;
}
