import { Parser } from 'htmlparser2';

/** Nothing is dropped: each part of the mail is in one of the two. */
export interface Folded {
  fresh: string;
  quoted: string;
}

const RULE = /^\s*(_{10,}|-{10,})\s*$/;
const ORIGINAL =
  /^\s*-{2,}\s*(original message|ursprüngliche nachricht|original-?nachricht|message d['’]origine|message original|mensaje original)\s*-{2,}\s*$/i;
/** Outlook's headers over a quote, in any language: a sender with an address, and more labelled lines. */
const LABELLED = /^\*?[\p{L} ]{1,20}\*?\s?[:：]\*?\s*\S/u;
const FROM = /^\*?(from|von|de|da|van|från|fra|od|от|发件人|差出人)\*?\s?[:：]/iu;
const FORWARDED = /^\s*(--.*--|begin forwarded message:)\s*$/i;

const isQuoted = (line = ''): boolean => line.trimStart().startsWith('>');
const isBlank = (line = ''): boolean => line.trim() === '';

function startOfUnmarkedQuote(lines: string[]): number {
  const at = lines.findIndex(
    (line, index) =>
      ORIGINAL.test(line) ||
      (FROM.test(line) &&
        [1, 2].every((next) => LABELLED.test(lines[index + next] ?? '')) &&
        !FORWARDED.test(lines[index - 1] ?? '')),
  );
  return at > 0 && RULE.test(lines[at - 1] ?? '') ? at - 1 : at;
}

/** "On Monday, Ana wrote:", which has a date or an address and may be wrapped. */
function startOfAttribution(lines: string[], quoteStart: number): number {
  const end = lines.findLastIndex((line, index) => index < quoteStart && !isBlank(line));
  const last = lines[end] ?? '';
  if (!/[:：]\s*$/.test(last)) return quoteStart;
  const hasYear = (line = ''): boolean =>
    /\b(19|20)\d\d\b|\d[./]\d+[./]\d\d/.test(line) && /\d[:.h]\d\d/.test(line);
  if (!hasYear(last) && hasYear(lines[end - 1]) && (end < 2 || isBlank(lines[end - 2]))) return end - 1;
  return hasYear(last) || last.includes('@') ? end : quoteStart;
}

/** Where the reply is written between the quotes, only the last of them is folded, and only if it ends the mail. */
function markedQuoteIn(lines: string[]): [start: number, end: number] | undefined {
  const last = lines.findLastIndex(isQuoted);
  if (last < 0) return undefined;
  const before = lines.findLastIndex((line, index) => index < last && !isQuoted(line) && !isBlank(line));
  const start = lines.findIndex((line, index) => index > before && isQuoted(line));
  const isOnly = lines.findIndex(isQuoted) === start;
  const after = lines.slice(last + 1).find((line) => !isBlank(line));
  const endsMail = after === undefined || /^--\s*$/.test(after);
  const attributed = startOfAttribution(lines, start);
  return endsMail || (isOnly && attributed < start) ? [attributed, last + 1] : undefined;
}

/** Folding a longer text would hold up the service. */
const MOST_FOLDED_CHARACTERS = 1_000_000;

export function foldText(text: string): Folded {
  if (text.length > MOST_FOLDED_CHARACTERS) return { fresh: text.trim(), quoted: '' };
  const lines = text.split(/\r\n|\r|\n/);
  const unmarked = startOfUnmarkedQuote(lines);
  const [start, end] = unmarked >= 0 ? [unmarked, lines.length] : (markedQuoteIn(lines) ?? [0, 0]);
  const fresh = [lines.slice(0, start), lines.slice(end)]
    .map((part) => part.join('\n').trim())
    .filter(Boolean);
  return { fresh: fresh.join('\n\n'), quoted: lines.slice(start, end).join('\n').trim() };
}

const HOLDS_QUOTE = /\b(gmail_quote|yahoo_quoted|protonmail_quote|moz-cite-prefix)\b/;
const BEGINS_QUOTE =
  /^(x_)?(divRplyFwdMsg|appendonsend|stopSpelling|mail-editor-reference-message-container)$/;

/** The parser's time grows with the square of the depth. */
const MAX_NESTING = 256;

/** Undefined where the reply is written between quotes, or nested too deeply. The parts are not yet safe. */
export function foldHtml(html: string): (Folded & { images: number }) | undefined {
  const spans: [start: number, end: number][] = [];
  let depth = 0;
  let quoteDepth: number | undefined;
  let images = 0;
  let isTooDeep = false;
  const parser = new Parser({
    onopentag(name, { class: className = '', id = '', type, src = '' }) {
      isTooDeep ||= ++depth > MAX_NESTING;
      if (isTooDeep) return parser.pause();
      if (quoteDepth !== undefined) return;
      if (name === 'img' && /^(https?:)?\/\//i.test(src)) images++;
      const isToEnd = BEGINS_QUOTE.test(id);
      if (!isToEnd && !HOLDS_QUOTE.test(className) && !(name === 'blockquote' && type === 'cite')) return;
      quoteDepth = isToEnd ? -1 : depth;
      spans.push([parser.startIndex, html.length]);
    },
    onclosetag(_, isImplied) {
      const span = spans.at(-1);
      if (depth-- !== quoteDepth || !span) return;
      if (!isImplied) span[1] = parser.endIndex + 1;
      quoteDepth = isImplied ? -1 : undefined;
    },
  });
  parser.end(html);
  if (isTooDeep) return undefined;

  const between = spans.slice(1).map(([start], index) => html.slice(spans[index]?.[1], start));
  if (between.some((part) => part.replace(/<[^<>]*>|&nbsp;/g, '').trim())) return undefined;
  const [start, end] = [spans[0]?.[0] ?? 0, spans.at(-1)?.[1] ?? 0];
  return { fresh: html.slice(0, start) + html.slice(end), quoted: html.slice(start, end), images };
}
