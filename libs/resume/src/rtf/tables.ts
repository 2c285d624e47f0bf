// The tables at the head of a file, to which its text refers by number.
import { isUtf8 } from 'node:buffer';
import { isSymbolFont, SYMBOL } from '../flow/blocks';
import { rgb, type Colour } from '../layout/colour';
import { decodeAs } from '../text/decode';
import { groupsIn, isControl, rawTextIn, valueIn, type Group } from './groups';

export type Decode = (bytes: string, font: number | undefined) => string;

const SYMBOL_CHARSET = 2;
const CHARSET_CODE_PAGES: Record<number, number> = {
  77: 10000,
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  162: 1254,
  163: 1258,
  177: 1255,
  178: 1256,
  186: 1257,
  204: 1251,
  222: 874,
  238: 1250,
};
const ENCODINGS: Record<number, string> = {
  866: 'ibm866',
  874: 'windows-874',
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  10000: 'macintosh',
  10007: 'x-mac-cyrillic',
  65001: 'utf-8',
};

const encodingOf = (codePage: number): string =>
  ENCODINGS[codePage] ?? `windows-${codePage >= 1250 && codePage <= 1258 ? codePage : 1252}`;

/** Each font is a group of its own or, from TextEdit, a stretch that ends in a semicolon. */
function fontsIn(document: Group): Group[] {
  const fonts: Group[] = [];
  for (const item of (groupsIn(document, 'fonttbl')[0] ?? []).flat()) {
    if (isControl(item) && item.word === 'f') fonts.push([]);
    fonts.at(-1)?.push(item);
  }
  return fonts;
}

export function decoderFor(document: Group): Decode {
  const isMac = document.some((item) => isControl(item) && item.word === 'mac');
  const ordinary = valueIn(document, 'ansicpg') ?? (isMac ? 10000 : 1252);
  const encodings = new Map(
    fontsIn(document).map((font) => {
      const [charset, name] = [valueIn(font, 'fcharset'), rawTextIn(font)];
      const symbolic = isSymbolFont(name) || (charset === SYMBOL_CHARSET && /symbol/i.test(name));
      const codePage = valueIn(font, 'cpg') ?? (charset === 0 ? 1252 : CHARSET_CODE_PAGES[charset ?? -1]);
      return [valueIn(font, 'f'), symbolic ? SYMBOL : encodingOf(codePage ?? ordinary)];
    }),
  );
  const defaultFont = valueIn(document, 'deff');
  return (text, font = defaultFont) => {
    const encoding = encodings.get(font) ?? encodingOf(ordinary);
    if (encoding === SYMBOL) return text.replace(/[^\s\d,.()+-]/g, SYMBOL);
    if (!/[\x80-\xff]/.test(text)) return text;
    const bytes = Buffer.from(text, 'latin1');
    // Programs that fill in templates write UTF-8 whatever the file declares.
    return decodeAs(encoding === 'windows-1252' && isUtf8(bytes) ? 'utf-8' : encoding, bytes);
  };
}

/** An entry with no values is the automatic colour. */
export function coloursIn(document: Group): (Colour | undefined)[] {
  const colours: (Colour | undefined)[] = [];
  let entry: Group = [];
  for (const item of groupsIn(document, 'colortbl')[0] ?? []) {
    if (typeof item !== 'string') entry.push(item);
    else {
      for (let ends = item.split(';').length - 1; ends > 0; ends -= 1) {
        const [red, green = 0, blue = 0] = ['red', 'green', 'blue'].map((word) => valueIn(entry, word));
        colours.push(red === undefined ? undefined : rgb(red, green, blue));
        entry = [];
      }
    }
  }
  return colours;
}
