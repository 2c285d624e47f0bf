import { resumeAsPdf, resumeAsScan } from '@muster/sample-resumes';
import { strToU8, Zip, ZipDeflate, zipSync } from 'fflate';
import { PDFDocument, PDFOperator, PDFOperatorNames, type PDFRef } from 'pdf-lib';

const DUTY = 'Led wound care and triage for the adult patients of a surgical ward';
const DRAFT = {
  name: 'Ada Quill',
  email: 'ada@example.com',
  experience: Array.from({ length: 5 }, (_, index) => ({
    title: 'Registered Nurse',
    company: 'Lakeview Hospital',
    dates: `${2020 - 2 * index} - ${2022 - 2 * index}`,
    bullets: [DUTY, DUTY, DUTY],
  })),
};

/** The rest is a comment. */
export async function pdfOfBytes(bytes: number): Promise<Uint8Array> {
  const pdf = await resumeAsPdf(DRAFT);
  const comment = Buffer.alloc(bytes - pdf.length, '%');
  return Buffer.concat([pdf.subarray(0, 9), comment.fill('\n', comment.length - 1), pdf.subarray(9)]);
}

async function repeated(pdf: Uint8Array, pages: number): Promise<Uint8Array> {
  const copy = await PDFDocument.create();
  for (const page of await copy.copyPages(await PDFDocument.load(pdf), Array<number>(pages).fill(0)))
    copy.addPage(page);
  return copy.save();
}

export const pdfOfPages = async (pages: number): Promise<Uint8Array> =>
  repeated(await resumeAsPdf(DRAFT), pages);

export const scanOfPages = async (pages: number): Promise<Uint8Array> =>
  repeated(await resumeAsScan(DRAFT), pages);

/** Each level draws the next ten times, and the last draws nothing, so it costs time rather than memory. */
export async function pdfOfLevels(levels: number): Promise<Uint8Array> {
  const pdf = await PDFDocument.load(await resumeAsPdf(DRAFT));
  const form = (content: string, XObject: Record<string, PDFRef>): PDFRef =>
    pdf.context.register(
      pdf.context.flateStream(content, { Subtype: 'Form', BBox: [0, 0, 9, 9], Resources: { XObject } }),
    );
  let inner = form('q Q '.repeat(100_000), {});
  for (let level = 0; level < levels; level++) inner = form('/A Do '.repeat(10), { A: inner });
  const page = pdf.getPage(0);
  page.pushOperators(PDFOperator.of(PDFOperatorNames.DrawObject, [page.node.newXObject('A', inner)]));
  return pdf.save();
}

/** Mostly markup, as a word processor writes it, with little enough text to stay within the pages. */
export function docxUnpackingTo(bytes: number): Uint8Array {
  // Long names keep 50 MB within the bound on elements.
  const run = `<w:r><w:rPr><w:rFonts w:ascii="${'Calibri '.repeat(40)}"/><w:sz w:val="22"/></w:rPr></w:r>`;
  const paragraph = strToU8(`<w:p>${run.repeat(50)}<w:r><w:t>${DUTY}</w:t></w:r></w:p>`);
  const [start, end] = [strToU8('<w:document><w:body>'), strToU8('</w:body></w:document>')];
  const chunks: Uint8Array[] = [];
  const zip = new Zip((_error, chunk) => chunks.push(chunk));
  const entry = new ZipDeflate('word/document.xml', { level: 1 });
  zip.add(entry);
  entry.push(start);
  for (let left = bytes - start.length - end.length; left >= paragraph.length; left -= paragraph.length)
    entry.push(paragraph);
  entry.push(end, true);
  zip.end();
  return Buffer.concat(chunks);
}

export const zipOfResumes = (count: number): Uint8Array =>
  zipSync(
    Object.fromEntries(
      Array.from({ length: count }, (_, index) => [
        `${index}.txt`,
        strToU8(
          `Ada Quill\nada.${count}.${index}@example.com\n\nExperience\nNurse, Lakeview Hospital, 2019 - 2023\n${DUTY}`,
        ),
      ]),
    ),
    { level: 0 },
  );
