import { PDFiumLibrary } from '@hyzyla/pdfium';
import { concatTransformationMatrix, drawObject, PDFDocument } from 'pdf-lib';
import type { ResumeDraft } from './draft';
import { resumeAsPdf } from './pdf';

const PIXELS_PER_POINT = 1.5;

/** A PDF that holds only grey pictures of the pages, as a scanner makes it. */
export async function resumeAsScan(draft: ResumeDraft): Promise<Uint8Array> {
  const scan = await PDFDocument.create({ updateMetadata: false });
  const library = await PDFiumLibrary.init();
  const original = await library.loadDocument(await resumeAsPdf(draft, 'classic'));
  try {
    for (const source of original.pages()) {
      const { data, width, height, originalWidth, originalHeight } = await source.render({
        scale: PIXELS_PER_POINT,
        render: 'bitmap',
      });
      const greys = new Uint8Array(width * height).map((_, pixel) => data[pixel * 4] ?? 0);
      const picture = scan.context.flateStream(greys, {
        Type: 'XObject',
        Subtype: 'Image',
        Width: width,
        Height: height,
        ColorSpace: 'DeviceGray',
        BitsPerComponent: 8,
      });
      const page = scan.addPage([originalWidth, originalHeight]);
      page.pushOperators(
        concatTransformationMatrix(originalWidth, 0, 0, originalHeight, 0, 0),
        drawObject(page.node.newXObject('Scan', scan.context.register(picture))),
      );
    }
  } finally {
    original.destroy();
    library.destroy();
  }
  return scan.save();
}
