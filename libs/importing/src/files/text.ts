import { isAscii } from 'node:buffer';
import { encodingOf } from '@muster/resume/decode';
import { headOf, type Bytes } from './bytes';

/** Decoded, with every line ending as `\n`. Each call starts again. */
export type Text = () => AsyncGenerator<string>;

const SAMPLE_BYTES = 16_384;
const UTF8_MARK = 'efbbbf';

/** The first accent may come in the last row, so the sample is of the lines that are not plain ASCII. */
export async function detectEncoding(bytes: Bytes): Promise<string> {
  const head = await headOf(bytes, SAMPLE_BYTES);
  const ofHead = encodingOf(head);
  if (ofHead.startsWith('utf-16')) return ofHead;
  if (head.toString('hex', 0, 3) === UTF8_MARK) return 'utf-8';

  let [sample, open] = ['', ''];
  for await (const chunk of bytes()) {
    const lines = (open + chunk.toString('latin1')).split(/[\r\n]/);
    const last = lines.pop() ?? '';
    if (!isAscii(chunk) || /[\x80-\xff]/.test(open))
      for (const line of lines) if (/[\x80-\xff]/.test(line)) sample += `${line}\n`;
    open = last.length > SAMPLE_BYTES && !/[\x80-\xff]/.test(last) ? '' : last;
    if (sample.length + open.length > 4 * SAMPLE_BYTES) break;
  }
  // Excel's "CSV (Macintosh)" ends its lines with a return alone, and its í, ñ and ó are punctuation in Windows-1252.
  const isFromMac = head.includes('\r') && !head.includes('\n') && /[\x80-\x9f]/.test(sample + open);
  return encodingOf(Buffer.from(sample + open, 'latin1'), [
    ...(isFromMac ? ['macintosh'] : []),
    'windows-1252',
  ]);
}

export const textOf = (bytes: Bytes, encoding: string): Text =>
  async function* () {
    const decoder = new TextDecoder(encoding);
    let endedInReturn = false;
    for await (const chunk of bytes()) {
      const text = decoder.decode(chunk, { stream: true });
      if (!text) continue;
      const rest: string = endedInReturn && text.startsWith('\n') ? text.slice(1) : text;
      endedInReturn = text.endsWith('\r');
      yield rest.replace(/\r\n?/g, '\n');
    }
    yield decoder.decode();
  };

export async function startOf(text: Text, length: number): Promise<string> {
  let start = '';
  for await (const piece of text()) if ((start += piece).length >= length) break;
  return start.slice(0, length);
}
