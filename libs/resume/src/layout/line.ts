import { LIMITS } from '@muster/contracts/plain';

/** More than the densest page holds. It bounds the formats whose pages cannot be counted. */
const CHARACTERS_PER_PAGE = 8000;
export const MAX_CHARACTERS = LIMITS.resumePages * CHARACTERS_PER_PAGE;

/** A scanner's stamp, such as "Scanned with …", is shorter than this. */
export const MIN_LETTERS_BESIDE_PICTURES = 40;

/** A paragraph, however often it wraps. Every format is reduced to these. */
export interface Line {
  /** Without its bullet. A tab separates things that stand side by side. */
  text: string;
  /** In points, like `indent`. */
  size: number;
  /** Whether it starts in bold. */
  bold: boolean;
  bullet: boolean;
  indent: number;
  /** It opens a sidebar, a text box or the like, and so does not continue the line before. */
  startsColumn?: boolean;
  /** The targets of its hyperlinks, as the file gives them: `https:`, `mailto:`, `tel:` or anything else. */
  links?: string[];
}

export interface LaidOutDocument {
  /** In reading order. */
  lines: Line[];
  hasPictures: boolean;
  /** What someone who opens the file would not see. It is not in `lines`. */
  hiddenText?: string[];
  /** How many pages were read by OCR. */
  scannedPages?: number;
  /** Whether OCR doubts much of what it read. */
  unsure?: boolean;
  /** How many pages hold only pictures and were not read. */
  picturePages?: number;
}

const LIGATURES_AND_WIDE_FORMS = /[\uFB00-\uFB06\uFF01-\uFF5E\u2F00-\u2FDF\uFB1D-\uFDFF\uFE70-\uFEFC]/g;
const INVISIBLE =
  /[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2066-\u2069\u2060\uFEFF\uFFFD\p{Cs}]|[^\P{Cc}\s]|\uFE0F/gu;
/** TeX sets an accent as a character of its own, before the letter. After a letter, "´s" is a typed apostrophe. */
const LOOSE_ACCENT = /([¨ˆ˜ˇ]|´(?=[aeiıouAEIOU]))(\p{L})/gu;
/** With the word after them, if they stand in a sentence. */
const ICONS = /(?:[\p{Co}\u2600-\u27BF\u{1F300}-\u{1FAFF}]\u200D? ?){1,30}(\p{Ll}{1,20} )?/gu;
const BULLET = /^(?:[•·∙◦‣⁃▪▫■□●○◆◇►▶▸▹»›→⇒✓✔✦❖➢➤➔★\p{Co}]\s?|[-–—*+>§o]\s|\d{1,2}[.)]\s(?=\p{Lu}))/u;

export const startsWithBullet = (text: string): boolean => BULLET.test(text);

const tidySpaces = (text: string): string =>
  text.replace(/\s+/g, (gap) => (gap.length > 2 || gap.includes('\t') ? '\t' : ' ')).trim();

/** "W O R K  H I S T O R Y" is letter-spacing by the space bar. */
const closedUp = (text: string): string =>
  /^\s*(?:[\p{Lu}\p{Ll}&]\s{1,4}){4,60}\p{L}:?\s*$/u.test(text)
    ? text.trim().replace(/\s+/g, (gap) => (gap === ' ' ? '' : ' '))
    : text;

/** Cleans the text and takes a typed bullet off it. Gives no line when nothing readable is left. */
export function lineOf(raw: string, look: Partial<Omit<Line, 'text'>> = {}): Line[] {
  const plain = tidySpaces(
    closedUp(raw)
      .replace(LIGATURES_AND_WIDE_FORMS, (form) => form.normalize('NFKC'))
      .replace(
        LOOSE_ACCENT,
        (_, accent: string, letter: string) =>
          letter.replace('ı', 'i') +
          (accent === 'ˆ' ? '\u0302' : accent === 'ˇ' ? '\u030C' : accent.normalize('NFKD').trim()),
      )
      .replace(INVISIBLE, '')
      .replace(/[\u2010\u2011]/g, '-')
      .normalize('NFC'),
  );
  const text = tidySpaces(
    plain.replace(BULLET, '').replace(ICONS, (_, word?: string) => (word ? ` ${word}` : '\t')),
  );
  if (!/[\p{L}\p{N}]/u.test(text)) return [];
  const { size = 11, bold = false, indent = 0, bullet = false, startsColumn } = look;
  const links = look.links?.length ? [...new Set(look.links)] : undefined;
  return [{ text, size, bold, indent, bullet: bullet || startsWithBullet(plain), startsColumn, links }];
}

export const openColumn = (lines: Line[]): Line[] =>
  lines.map((line, index) => (index === 0 ? { ...line, startsColumn: true } : line));
