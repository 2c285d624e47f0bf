import { PageSizes, type Color, type PDFDocument, type PDFFont, type PDFPage } from 'pdf-lib';

export const [PAGE_WIDTH, PAGE_HEIGHT] = PageSizes.Letter;
export const MARGIN = 54;
const LEADING = 1.38;

export interface TextStyle {
  font: PDFFont;
  size: number;
  color: Color;
}

interface Placement {
  centred?: boolean;
  /** Hangs to the left of the first line. */
  marker?: string;
  /** Set flush right on the first line. */
  aside?: { text: string; style: TextStyle };
}

/** The standard PDF fonts cover Western European letters only; others lose their accents. */
function drawable(text: string, font: PDFFont): string {
  const known = new Set(font.getCharacterSet());
  const canDraw = (character: string): boolean => known.has(character.codePointAt(0) ?? 0);
  return Array.from(text.replace(/\s+/g, ' '), (character) =>
    canDraw(character) ? character : ([...character.normalize('NFD')].find(canDraw) ?? '?'),
  ).join('');
}

/** Summed by letter, since pdf-lib measures with kerning but draws without. */
const widthOf = (text: string, { font, size }: TextStyle): number =>
  [...text].reduce((width, letter) => width + font.widthOfTextAtSize(letter, size), 0);

function wrap(text: string, style: TextStyle, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer, style) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** A strip of the page that is written from the top down and runs on to further pages. */
export class Column {
  private pageIndex = 0;
  private y = PAGE_HEIGHT - MARGIN;

  constructor(
    private readonly document: PDFDocument,
    private readonly left: number,
    private readonly width: number,
  ) {}

  get page(): PDFPage {
    return this.document.getPages()[this.pageIndex] ?? this.document.addPage(PageSizes.Letter);
  }

  skip(points: number): void {
    this.y -= points;
  }

  /** Turns the page unless this much room is left. */
  reserve(points: number): void {
    if (this.y - points >= MARGIN) return;
    this.pageIndex += 1;
    this.y = PAGE_HEIGHT - MARGIN;
  }

  rule(color: Color): void {
    const y = this.y - 4;
    const [start, end] = [this.left, this.left + this.width].map((x) => ({ x, y }));
    if (start && end) this.page.drawLine({ start, end, color, thickness: 0.6 });
    this.skip(6);
  }

  write(text: string, style: TextStyle, { centred, marker, aside }: Placement = {}): void {
    const indent = marker ? style.size * 1.2 : 0;
    const asideText = aside ? drawable(aside.text, aside.style.font) : '';
    const asideWidth = aside ? widthOf(asideText, aside.style) : 0;
    const room = this.width - indent - (aside ? asideWidth + 2 * style.size : 0);

    wrap(drawable(text, style.font), style, room).forEach((line, index) => {
      this.reserve(style.size * LEADING);
      this.skip(style.size * LEADING);
      const { page, y, left, width } = this;
      if (marker && index === 0) page.drawText(marker, { ...style, x: left + 2, y });
      page.drawText(line, { ...style, x: left + (centred ? (width - widthOf(line, style)) / 2 : indent), y });
      if (aside && index === 0) page.drawText(asideText, { ...aside.style, x: left + width - asideWidth, y });
    });
  }
}
