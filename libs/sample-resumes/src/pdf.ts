import { PDFDocument, rgb, StandardFonts } from 'pdf-lib';
import { Column, MARGIN, PAGE_HEIGHT, PAGE_WIDTH, type TextStyle } from './column';
import { contactDetailsOf, headingOf, sectionsOf, type Block, type ResumeDraft, type Section } from './draft';

export const PDF_LAYOUTS = ['modern', 'classic', 'sidebar'] as const;
export type PdfLayout = (typeof PDF_LAYOUTS)[number];

type Theme = Record<'name' | 'heading' | 'title' | 'place' | 'body' | 'quiet', TextStyle>;

const INK = rgb(0.12, 0.13, 0.16);
const GREY = rgb(0.38, 0.4, 0.45);
const HAIRLINE = rgb(0.74, 0.77, 0.8);
const TINT = rgb(0.93, 0.96, 0.955);
const ACCENTS = { modern: rgb(0.11, 0.29, 0.55), classic: INK, sidebar: rgb(0.05, 0.38, 0.36) };
const SERIF = [
  StandardFonts.TimesRoman,
  StandardFonts.TimesRomanBold,
  StandardFonts.TimesRomanItalic,
] as const;
const SANS = [StandardFonts.Helvetica, StandardFonts.HelveticaBold, StandardFonts.Helvetica] as const;
const SIDEBAR_WIDTH = 200;
const IN_SIDEBAR = new Set<Section['heading']>(['Skills', 'Certifications']);

function themeOf(document: PDFDocument, layout: PdfLayout): Theme {
  const [regularName, boldName, placeName] = layout === 'classic' ? SERIF : SANS;
  const regular = document.embedStandardFont(regularName);
  const bold = document.embedStandardFont(boldName);
  const size = layout === 'classic' ? 11 : 10;
  const accent = ACCENTS[layout];
  return {
    name: { font: bold, size: 24, color: accent },
    heading: { font: bold, size: size + 1.5, color: accent },
    title: { font: bold, size: size + 0.5, color: INK },
    place: { font: document.embedStandardFont(placeName), size, color: accent },
    body: { font: regular, size, color: INK },
    quiet: { font: regular, size: size - 0.5, color: GREY },
  };
}

function drawBlock(column: Column, block: Block, theme: Theme): void {
  if (block.kind === 'entry') {
    column.skip(5);
    column.reserve(44);
    column.write(block.title, theme.title, { aside: { text: block.dates, style: theme.quiet } });
    column.write(block.place, theme.place);
  } else if (block.kind === 'list') {
    column.write(block.items.join(', '), theme.body);
  } else {
    column.write(block.text, theme.body, { marker: block.kind === 'bullet' ? '•' : undefined });
  }
  column.skip(2);
}

function drawSections(column: Column, draft: ResumeDraft, sections: Section[], theme: Theme): void {
  for (const { heading, blocks } of sections) {
    column.skip(13);
    column.reserve(72);
    column.write(headingOf(draft, heading).toUpperCase(), theme.heading);
    column.rule(HAIRLINE);
    for (const block of blocks) drawBlock(column, block, theme);
  }
}

function drawOneColumn(document: PDFDocument, draft: ResumeDraft, theme: Theme, centred: boolean): void {
  const column = new Column(document, MARGIN, PAGE_WIDTH - 2 * MARGIN);
  column.write(draft.name, theme.name, { centred });
  column.skip(6);
  column.write(contactDetailsOf(draft).join(' | '), theme.quiet, { centred });
  drawSections(column, draft, sectionsOf(draft), theme);
}

const itemByItem = (block: Block): Block[] =>
  block.kind === 'list' ? block.items.map((text) => ({ kind: 'bullet', text })) : [block];

function drawWithSidebar(document: PDFDocument, draft: ResumeDraft, theme: Theme): void {
  const side = new Column(document, 26, SIDEBAR_WIDTH - 42);
  const main = new Column(document, SIDEBAR_WIDTH + 24, PAGE_WIDTH - SIDEBAR_WIDTH - 64);
  const sections = sectionsOf(draft);
  const contact: Section = {
    heading: 'Contact',
    blocks: contactDetailsOf(draft).map((text) => ({ kind: 'paragraph', text })),
  };
  const inSide = [contact, ...sections.filter(({ heading }) => IN_SIDEBAR.has(heading))]
    .map(({ heading, blocks }) => ({ heading, blocks: blocks.flatMap(itemByItem) }))
    .filter(({ blocks }) => blocks.length > 0);
  const inMain = sections.filter(({ heading }) => !IN_SIDEBAR.has(heading));

  side.page.drawRectangle({ x: 0, y: 0, width: SIDEBAR_WIDTH, height: PAGE_HEIGHT, color: TINT });
  side.skip(33);
  drawSections(side, draft, inSide, { ...theme, body: { ...theme.body, size: 9 } });
  main.write(draft.name, theme.name);
  drawSections(main, draft, inMain, theme);
}

/** The same draft and layout always give the same bytes. */
export async function resumeAsPdf(draft: ResumeDraft, layout: PdfLayout = 'modern'): Promise<Uint8Array> {
  const document = await PDFDocument.create({ updateMetadata: false });
  document.setTitle(draft.name);
  const theme = themeOf(document, layout);
  if (layout === 'sidebar') drawWithSidebar(document, draft, theme);
  else drawOneColumn(document, draft, theme, layout === 'classic');
  return document.save();
}
