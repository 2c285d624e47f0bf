const SAMPLE_BYTES = 8192;
/** Text holds no control characters but white space, the escapes of ISO 2022 and the end mark of DOS. */
const CONTROLS = /[^\P{Cc}\s\u0080-\u009F]/gu;
const TOLERATED_CONTROLS = new Set(['\x1a', '\x1b']);
/** Markup, JSON, PostScript, pixmaps, scripts, mail and contact cards are written in text, but are not meant to be read as it. */
const OTHER_LANGUAGE =
  /^\s*(?:<(?:[?!]|(?:html|head|body|meta|div|p|h1|table|svg|script|style)[\s>])|\{\s*"|\[\s*\{|%!|P[1-7]\s+\d+ \d+\s|#!\/|MIME-Version:|BEGIN:V)/i;

/** Without a byte-order mark, UTF-16 shows by the zero half of its spaces, digits and line ends. */
export function utf16Of(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  const mark = bytes.toString('hex', 0, 2);
  if (mark === 'fffe') return 'utf-16le';
  if (mark === 'feff') return 'utf-16be';
  const end = Math.min(bytes.length, SAMPLE_BYTES);
  let [little, big] = [0, 0];
  for (let at = 0; at + 1 < end; at += 2) {
    if (bytes[at] !== 0 && bytes[at + 1] === 0) little += 1;
    if (bytes[at] === 0 && bytes[at + 1] !== 0) big += 1;
  }
  if (Math.max(little, big) < Math.max(end / 50, 3 * Math.min(little, big), 2)) return undefined;
  return little > big ? 'utf-16le' : 'utf-16be';
}

/** A spreadsheet saved as text has the same number of separators in every line. */
function isTableOfValues(text: string): boolean {
  const rows = text
    .replace(/"[^"]*"/g, '')
    .split(/[\r\n]+/)
    .filter(Boolean)
    .slice(0, 20);
  return [',', ';', '\t'].some((separator) => {
    const widths = new Set(rows.map((row) => row.split(separator).length));
    return rows.length > 1 && widths.size === 1 && Math.min(...widths) > 2;
  });
}

export function isPlainText(bytes: Buffer): boolean {
  const sample = new TextDecoder(utf16Of(bytes))
    .decode(bytes.subarray(0, SAMPLE_BYTES))
    .replace(/(?<!\0)\0+$/, '');
  const controls = (sample.match(CONTROLS) ?? []).filter((control) => !TOLERATED_CONTROLS.has(control));
  if (bytes.length === 0 || (bytes[0] === 0 && bytes[1] === 0) || controls.length > sample.length / 100)
    return false;
  return !OTHER_LANGUAGE.test(sample) && !isTableOfValues(sample);
}
