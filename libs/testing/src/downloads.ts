import assert from 'node:assert/strict';
import { strFromU8, unzipSync } from 'fflate';

export async function bytesAt(url: string) {
  const response = await fetch(url);
  assert.equal(response.status, 200);
  return new Uint8Array(await response.arrayBuffer());
}

/** A company's archive, with its manifest and a way to read a collection. */
export async function archiveOf({ call }) {
  const bytes = await bytesAt((await call('POST /company-archive')).data.url);
  const parts = unzipSync(bytes);
  const linesOf = (path: string) => strFromU8(parts[path]).split('\n').filter(Boolean);
  return {
    bytes,
    parts,
    manifest: JSON.parse(strFromU8(parts['manifest.json'])),
    read: (path: string) => linesOf(path).map((line) => JSON.parse(line)),
  };
}
