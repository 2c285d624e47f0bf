/** A typed line without the marks that stood for its formatting. */
export interface MarkedLine {
  text: string;
  /** 1 for a title, 2 for a section's heading, and so on. */
  level?: number;
  bold: boolean;
  links: string[];
}

const RULE = /^\s*[-=_~*#+|:.\u2500-\u257F–—][-=_~*#+|:.\u2500-\u257F–— ]{2,}$/;
const HASHES = /^ {0,3}(#{1,6}) +/;
const FRAMED = /^\s*([-=*~_\u2500-\u257F])\1{1,200} ?(\p{L}[\p{L} &/'’]{1,50}?) ?\1{2,200}$/u;
const LINK = /!?\[([^[\]]{0,200})\]\(([^()\s]{1,500})(?: "[^"]{0,200}")?\)/g;
const EMPHASIS =
  /(?<![\p{L}\p{N}*_\\])(\*{1,3}|_{1,3}|`)(?![\s*_])(.{1,300}?)(?<![\s*_\\])\1(?![\p{L}\p{N}*_@])/gu;
const STARTS_BOLD = /^\s*(?:[-*+] +)?(?:\*\*|__)\S/;
const TABLE_ROW = /^\s*\|.*\|$/;
const MAX_HEADING_LENGTH = 60;

function withoutInlineMarks(typed: string): MarkedLine {
  const links: string[] = [];
  const text = (TABLE_ROW.test(typed) ? typed.trim().slice(1, -1).replaceAll('|', '\t').trim() : typed)
    .replace(LINK, (whole, label: string, target: string) => {
      if (whole.startsWith('!')) return '';
      links.push(target);
      return label;
    })
    .replace(EMPHASIS, '$2')
    .replace(EMPHASIS, '$2')
    .replace(/<((?:https?:|[\w.+-]{1,64}@)[^\s<>]{1,500})>/g, '$1')
    .replace(/\\([*_#|.[\]-])|\\$|<br ?\/?>$/g, '$1')
    .replace(/[\u2502\u2503\u2551]/g, '|');
  return { text, links, bold: STARTS_BOLD.test(typed) };
}

/** Reads Markdown and the typist's underlining. A rule becomes a blank line. */
export function markedLinesOf(typed: string[]): MarkedLine[] {
  return typed.map((line, index) => {
    if (RULE.test(line)) return { text: '', bold: false, links: [] };
    const hashes = HASHES.exec(line)?.[1];
    if (hashes) {
      const heading = withoutInlineMarks(line.replace(HASHES, '').replace(/ #{1,6}$/, ''));
      return { ...heading, bold: true, level: hashes.length };
    }
    const framed = /^\s*(?:\*{2,3}|__)\p{L}/u.test(line) ? undefined : FRAMED.exec(line)?.[2];
    if (framed) return { text: framed, bold: true, level: 2, links: [] };

    const marked = withoutInlineMarks(line);
    const [words, below] = [marked.text.trim(), typed[index + 1]?.trim() ?? ''];
    // A long rule under the last line of a block divides; it does not underline.
    const standsAlone =
      !/[\p{L}\p{N}]/u.test(typed[index - 1] ?? '') || Math.abs(below.length - words.length) < 3;
    const underlined = RULE.test(below) && !below.includes('|') && words.length <= MAX_HEADING_LENGTH;
    return underlined && standsAlone ? { ...marked, bold: true, level: 2 } : marked;
  });
}
