import { BorderStyle, Document, HeadingLevel, Packer, Paragraph, Tab, TabStopType, TextRun } from 'docx';
import { contactDetailsOf, headingOf, sectionsOf, type Block, type ResumeDraft } from './draft';

const ACCENT = '5B2A52';
const GREY = '616673';
// Word measures pages in twentieths of a point, and type in halves.
const PAGE = { width: 12_240, height: 15_840 };
const MARGIN = 1080;

function paragraphsOf(block: Block): Paragraph[] {
  if (block.kind === 'list') return [new Paragraph(block.items.join(', '))];
  if (block.kind !== 'entry') {
    return [new Paragraph({ text: block.text, bullet: block.kind === 'bullet' ? { level: 0 } : undefined })];
  }
  return [
    new Paragraph({
      keepNext: true,
      spacing: { before: 140, after: 0 },
      tabStops: [{ type: TabStopType.RIGHT, position: PAGE.width - 2 * MARGIN }],
      children: [
        new TextRun({ text: block.title, bold: true }),
        new TextRun({ children: [new Tab(), block.dates], color: GREY }),
      ],
    }),
    new Paragraph({ children: [new TextRun({ text: block.place, italics: true, color: ACCENT })] }),
  ];
}

export async function resumeAsDocx(draft: ResumeDraft): Promise<Uint8Array> {
  const border = { bottom: { style: BorderStyle.SINGLE, size: 4, color: 'BDC4CC', space: 2 } };
  const document = new Document({
    title: draft.name,
    styles: {
      default: {
        document: { run: { font: 'Calibri', size: 21 }, paragraph: { spacing: { after: 50 } } },
        title: { run: { size: 48, bold: true, color: ACCENT } },
        heading1: {
          run: { size: 25, bold: true, color: ACCENT },
          paragraph: { keepNext: true, spacing: { before: 280, after: 80 } },
        },
      },
    },
    sections: [
      {
        properties: {
          page: { size: PAGE, margin: { top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN } },
        },
        children: [
          new Paragraph({ text: draft.name, heading: HeadingLevel.TITLE }),
          new Paragraph({
            children: [new TextRun({ text: contactDetailsOf(draft).join(' | '), color: GREY })],
          }),
          ...sectionsOf(draft).flatMap(({ heading, blocks }) => [
            new Paragraph({ text: headingOf(draft, heading), heading: HeadingLevel.HEADING_1, border }),
            ...blocks.flatMap(paragraphsOf),
          ]),
        ],
      },
    ],
  });
  return new Uint8Array(await Packer.toBuffer(document));
}
