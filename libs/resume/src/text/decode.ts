import { analyse } from 'chardet';
import { utf16Of } from './sniff';

const SAMPLE_BYTES = 16_384;
/** In the order that settles a tie. */
const LEGACY_ENCODINGS =
  `windows-1252 windows-1250 windows-1251 windows-1254 windows-1253 windows-1257 windows-1255
  windows-1256 iso-8859-2 iso-8859-15 macintosh koi8-r ibm866 iso-8859-5 shift_jis gb18030 big5 euc-kr euc-jp`.split(
    /\s+/,
  );
/** The detector goes by the statistics of a language, which a few accented names do not give it. */
const MIN_CONFIDENCE = 25;

/** What text looks like in the wrong encoding. */
const ODDITIES = [
  /[\uFFFD\u0080-\u009F\p{Co}\u2500-\u259F\uFF61-\uFF9F]/gu,
  /\p{L}(?![\p{ASCII}’´·–—…×\s\u3000-\u30FF\uFF00-\uFFEF])[\p{S}\p{N}\p{P}]\p{L}/gu,
  /[£¥¤¦§¨¬¯±³¶¸¹¼½¾](?=\p{Ll})|(?<=\p{Ll})[£¥¤¦§¨¬¯±¶¸¹¼½¾¿]/gu,
  /[a-z](?=[^\P{L}\p{sc=Latin}])|[^\P{L}\p{sc=Latin}](?=[a-z])/gu,
  /[^\P{sc=Latin}\p{ASCII}]{4}/gu,
  /\p{Ll}(?=[^\P{Lu}A-Z])|[^\P{Ll}a-z](?=\p{Lu})/gu,
  /(?<!\S)[^\P{sc=Latin}\p{ASCII}àèéÀÈÉåÅ](?!\S)/gu,
];

// Streamed, because some releases of Node otherwise take Windows-1252 for Latin-1 and lose its quotes and dashes.
export const decodeAs = (encoding: string, bytes: Uint8Array): string =>
  new TextDecoder(encoding).decode(bytes, { stream: true });

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Files that are nominally Latin or Turkish ISO hold the Windows code page's quotes and dashes. */
const asLabel = (name: string): string =>
  ({
    'ISO-8859-1': 'windows-1252',
    'ISO-8859-9': 'windows-1254',
    'ISO-8859-7': 'windows-1253',
    'ISO-8859-8': 'windows-1255',
    'ISO-8859-2': 'windows-1250',
  })[name] ?? name.toLowerCase();

function legacyEncodingOf(sample: Buffer, preferred: string[]): string {
  const detected = analyse(sample)
    .filter(({ confidence }) => confidence >= MIN_CONFIDENCE)
    .map(({ name }) => asLabel(name))
    .filter((label) => LEGACY_ENCODINGS.includes(label));
  const candidates = [
    ...new Set([
      ...preferred,
      ...detected.slice(0, 1),
      ...LEGACY_ENCODINGS.slice(0, 1),
      ...detected,
      ...LEGACY_ENCODINGS,
    ]),
  ];
  const oddities = candidates.map((encoding) => {
    const text = decodeAs(encoding, sample);
    return ODDITIES.reduce((sum, pattern) => sum + count(text, pattern), 0);
  });
  // One odd word, such as a product's name, does not outweigh the order.
  const tolerated = Math.min(...oddities) * 1.5;
  return candidates[oddities.findIndex((found) => found <= tolerated)] ?? 'windows-1252';
}

/** `preferred` are the legacy encodings that win a tie. */
export function encodingOf(bytes: Buffer, preferred: string[] = []): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return utf16;
  if (bytes.includes('\x1b$B')) return 'iso-2022-jp';
  const text = new TextDecoder().decode(bytes);
  // A stray byte pasted into UTF-8 does not make it something else.
  const broken = count(text, /\uFFFD/g);
  if (broken === 0 || 3 * broken <= count(text, /[^\p{ASCII}\uFFFD]/gu)) return 'utf-8';
  return legacyEncodingOf(bytes.subarray(0, SAMPLE_BYTES), preferred);
}

export function decodeText(file: Uint8Array): string {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.byteLength);
  const encoding = encodingOf(bytes);
  return encoding === 'utf-8' ? new TextDecoder().decode(bytes) : decodeAs(encoding, bytes);
}
