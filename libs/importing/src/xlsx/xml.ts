import { SaxesParser } from 'saxes';
import { FileFault } from '../faults';
import type { Bytes } from '../files/bytes';
import { MAX_ROW_CHARACTERS } from '../files/table';
import { asDamage } from '../files/zip';

/** Names come without their prefixes, which differ between the programs that write workbooks. */
export interface XmlListener {
  open(name: string, attributes: Record<string, string | undefined>): void;
  text?(text: string): void;
  close?(name: string): void;
}

/** The parser holds every open element. */
const MAX_DEPTH = 100;
/** Of a part that is kept in memory, such as the styles. */
const MAX_PART_BYTES = 64 * 2 ** 20;

const localOf = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Pauses after each chunk, with its size, so that the caller can hand on what it has heard. */
export async function* stepThrough(bytes: Bytes, listener: XmlListener): AsyncGenerator<number> {
  const parser = new SaxesParser<{ position: false; xmlns: false }>({ position: false, xmlns: false });
  let [sinceTag, depth] = [0, 0];
  parser.on('opentag', ({ name, attributes }) => {
    sinceTag = 0;
    if (++depth > MAX_DEPTH) throw new FileFault('damaged');
    listener.open(localOf(name), attributes);
  });
  parser.on('text', (text) => listener.text?.(text));
  parser.on('cdata', (text) => listener.text?.(text));
  parser.on('closetag', ({ name }) => {
    depth--;
    listener.close?.(localOf(name));
  });
  // Exports write control characters as they are, which XML forbids and which harm nothing here.
  parser.on('error', (error) => {
    if (!/disallowed character|malformed character entity/.test(error.message)) throw error;
  });

  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const chunk of bytes()) {
      decoder ??= new TextDecoder({ fffe: 'utf-16le', feff: 'utf-16be' }[chunk.toString('hex', 0, 2)]);
      if ((sinceTag += chunk.length) > 4 * MAX_ROW_CHARACTERS) throw new FileFault('damaged');
      parser.write(decoder.decode(chunk, { stream: true }));
      yield chunk.length;
    }
    parser.close();
  } catch (error) {
    throw asDamage(error);
  }
}

export async function readXml(bytes: Bytes, listener: XmlListener): Promise<void> {
  let size = 0;
  for await (const chunkSize of stepThrough(bytes, listener))
    if ((size += chunkSize) > MAX_PART_BYTES) throw new FileFault('damaged');
}

/** Excel writes a control character, such as a carriage return, as `_x000D_`. */
export const unescaped = (text: string): string =>
  text.includes('_x')
    ? text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    : text;
