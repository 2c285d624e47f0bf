// The container of [MS-CFB]: a small file system of sectors in chains.
import { UnreadableResume } from '../unreadable';

const ENTRY_BYTES = 128;
const SHORT_SECTOR_BYTES = 64;
const SHORT_STREAM_LIMIT = 4096;
const TABLE_SECTORS_IN_HEADER = 109;

const numbersIn = (bytes: Buffer): number[] =>
  Array.from({ length: bytes.length >> 2 }, (_, index) => bytes.readInt32LE(4 * index));

function chain(first: number, table: number[], sectorAt: (sector: number) => Buffer): Buffer {
  const visited = new Set<number>();
  for (let sector = first; sector >= 0; sector = table[sector] ?? -1) {
    if (visited.has(sector)) throw new UnreadableResume('corrupt');
    visited.add(sector);
  }
  return Buffer.concat([...visited].map(sectorAt));
}

/** The entries at the top level. An embedded document has streams of the same names further down. */
function topEntries(directory: Buffer): Map<string, Buffer> {
  const entries = new Map<string, Buffer>();
  const waiting = new Set([directory.readInt32LE(76)]);
  for (const index of waiting) {
    if (index < 0) continue;
    const entry = directory.subarray(index * ENTRY_BYTES, (index + 1) * ENTRY_BYTES);
    entries.set(entry.toString('utf16le', 0, Math.max(entry.readUInt16LE(64) - 2, 0)), entry);
    waiting.add(entry.readInt32LE(68)).add(entry.readInt32LE(72));
  }
  return entries;
}

/** Gives a function that reads a stream by its name. One that is absent is empty. */
export function openCompoundFile(file: Buffer): (name: string) => Buffer {
  const size = file.readUInt16LE(0x1e) === 12 ? 4096 : 512;
  const sectorAt = (sector: number): Buffer => file.subarray((sector + 1) * size, (sector + 2) * size);
  const tableSectors = numbersIn(file.subarray(0x4c, 0x4c + 4 * TABLE_SECTORS_IN_HEADER));
  const mostTableSectors = (4 * file.length) / size / size + 1;
  for (let next = file.readInt32LE(0x44); next >= 0 && tableSectors.length < mostTableSectors;) {
    tableSectors.push(...numbersIn(sectorAt(next).subarray(0, -4)));
    next = sectorAt(next).readInt32LE(size - 4);
  }
  const table = numbersIn(Buffer.concat(tableSectors.filter((sector) => sector >= 0).map(sectorAt)));
  const directory = chain(file.readInt32LE(0x30), table, sectorAt);
  const shortTable = numbersIn(chain(file.readInt32LE(0x3c), table, sectorAt));
  const shortSectors = chain(directory.readInt32LE(116), table, sectorAt);
  const shortSectorAt = (sector: number): Buffer =>
    shortSectors.subarray(sector * SHORT_SECTOR_BYTES, (sector + 1) * SHORT_SECTOR_BYTES);
  const entries = topEntries(directory);

  return (name) => {
    const entry = entries.get(name);
    if (!entry) return Buffer.alloc(0);
    const [first, length] = [entry.readInt32LE(116), entry.readUInt32LE(120)];
    const stream =
      length < SHORT_STREAM_LIMIT ? chain(first, shortTable, shortSectorAt) : chain(first, table, sectorAt);
    if (stream.length < length) throw new UnreadableResume('corrupt');
    return stream.subarray(0, length);
  };
}
