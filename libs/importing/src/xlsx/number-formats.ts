import type { Bytes } from '../files/bytes';
import { wallTimeOfSerial } from '../values/dates';
import { readXml } from './xml';

/** The built-in formats that show a day. */
const isBuiltInDate = (id: number): boolean =>
  (id >= 14 && id <= 17) || id === 22 || (id >= 27 && id <= 31) || id === 36 || (id >= 50 && id <= 58);

/** As in Excel. */
const MAX_CODE_LENGTH = 255;
const MAX_STYLES = 2 ** 16;

/** The format code of each cell style. */
export async function readFormats(bytes: Bytes): Promise<string[]> {
  const codes = new Map<number, string>();
  const styles: number[] = [];
  let isInCellStyles = false;
  await readXml(bytes, {
    open(name, { numFmtId, formatCode = '' }) {
      if (name === 'cellXfs') isInCellStyles = true;
      if (name === 'numFmt' && !codes.has(Number(numFmtId)) && formatCode.length <= MAX_CODE_LENGTH)
        codes.set(Number(numFmtId), formatCode);
      if (name === 'xf' && isInCellStyles && styles.length < MAX_STYLES) styles.push(Number(numFmtId));
    },
    close(name) {
      if (name === 'cellXfs') isInCellStyles = false;
    },
  });
  return styles.map((id) => codes.get(id) ?? (isBuiltInDate(id) ? 'yyyy-mm-dd' : ''));
}

/** A date as ISO text, and a number in full, with the zeros or the plus sign that its format puts before it. */
export function shownNumber(stored: string, code: string, is1904: boolean): string {
  const value = Number(stored);
  if (!stored || !Number.isFinite(value)) return stored;
  const bare = code.replace(/"[^"]*"|\\.|\[[^[\]]*\]|general/gi, '');
  if (/[dy]/i.test(bare) && value >= 1 && value < 100_000)
    return new Date(wallTimeOfSerial(value, is1904))
      .toISOString()
      .slice(0, 19)
      .replace('T00:00:00', '')
      .replace('T', ' ');
  if (!Number.isInteger(value) || value < 0 || value >= 1e21) return String(Number(value.toPrecision(15)));

  const digits = /^\d+$/.test(stored) ? stored : BigInt(value).toString();
  const section = code.split(';')[code.startsWith('[<') ? 1 : 0] ?? '';
  if (/[.,%Ee]/.test(section.replace(/\\.|"[^"]*"|(?<=[0#])\.(?=[0#]+\.)|\.(?<=\.[0#]+\.)/g, '')))
    return digits;
  const [, literal = '', pattern = ''] = /^((?:"[^"]*"|\\.|\+)*)(.*)$/s.exec(section) ?? [];
  const places = pattern.replace(/"[^"]*"|\\.|[^0#]/g, '').replace(/^#+/, '');
  return literal.replace(/[^+\d]/g, '') + digits.padStart(places.length, '0');
}
