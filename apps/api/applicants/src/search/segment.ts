import { ROWS, signatureOf, type Demand, type Signed } from './signature';

export const SEGMENT_SLOTS = 4096;
const ROW_BYTES = SEGMENT_SLOTS / 8;
const BAND_ROWS = 64;

/** Some of a segment's rows, by number, each with a bit for every slot. Trailing zeros and empty rows are left out. */
export interface Band {
  segment: number;
  band: number;
  rows: Record<string, Uint8Array>;
}

export const segmentOf = (slot: number): number => Math.floor(slot / SEGMENT_SLOTS);
export const bandOf = (row: number): number => Math.floor(row / BAND_ROWS);

/** The signatures of a run of slots, turned on their side, so that a search reads only its own words' rows. */
export class Segment {
  private readonly bits = new Uint8Array(ROWS * ROW_BYTES);

  constructor(
    readonly index: number,
    bands: Band[] = [],
  ) {
    for (const { rows } of bands)
      for (const [row, bytes] of Object.entries(rows)) this.bits.set(bytes, Number(row) * ROW_BYTES);
  }

  add(slot: number, applicant: Signed): void {
    const place = slot % SEGMENT_SLOTS;
    for (const row of signatureOf(applicant)) {
      const at = row * ROW_BYTES + (place >> 3);
      this.bits[at] = (this.bits[at] ?? 0) | (1 << (place & 7));
    }
  }

  covers(other: Segment): boolean {
    return other.bits.every((byte, at) => (byte & ~(this.bits[at] ?? 0)) === 0);
  }

  get bands(): Band[] {
    return Array.from({ length: ROWS / BAND_ROWS }, (_, band) => {
      const rows: Band['rows'] = {};
      for (let row = band * BAND_ROWS; bandOf(row) === band; row++) {
        const start = row * ROW_BYTES;
        let end = start + ROW_BYTES;
        while (end > start && this.bits[end - 1] === 0) end--;
        if (end > start) rows[row] = this.bits.subarray(start, end);
      }
      return { segment: this.index, band, rows };
    });
  }
}

/** The slots of a segment that may meet all demands, of which there is at least one. */
export function slotsMeeting(demands: Demand[], segment: number, rows: Band['rows']): number[] {
  const meetsAll = new Uint8Array(ROW_BYTES).fill(0xff);
  for (const alternatives of demands) {
    const theirRows = alternatives.map((numbers) => numbers.map((row) => rows[row]));
    for (let at = 0; at < ROW_BYTES; at++) {
      if (meetsAll[at] === 0) continue;
      let meetsOne = 0;
      for (const all of theirRows) meetsOne |= all.reduce((bits, row) => bits & (row?.[at] ?? 0), 0xff);
      meetsAll[at] = (meetsAll[at] ?? 0) & meetsOne;
    }
  }
  const slots: number[] = [];
  meetsAll.forEach((byte, at) => {
    for (let bit = 0; byte >> bit; bit++)
      if ((byte >> bit) & 1) slots.push(segment * SEGMENT_SLOTS + at * 8 + bit);
  });
  return slots;
}
