import { PDFiumModule } from '@hyzyla/pdfium';
import type { Rectangle } from './geometry';

/** The package's classes give only flat text, so its C functions are called directly. These are not in its types. */
type UntypedFunction =
  | 'FPDF_InitLibrary'
  | 'FPDF_GetPageBoundingBox'
  | 'FPDFAction_GetURIPath'
  | 'FPDFAnnot_GetSubtype'
  | 'FPDFClipPath_CountPaths'
  | 'FPDFClipPath_CountPathSegments'
  | 'FPDFClipPath_GetPathSegment'
  | 'FPDFFont_GetBaseFontName'
  | 'FPDFFormObj_CountObjects'
  | 'FPDFFormObj_GetObject'
  | 'FPDFLink_Enumerate'
  | 'FPDFLink_GetAction'
  | 'FPDFLink_GetAnnotRect'
  | 'FPDFPage_CloseAnnot'
  | 'FPDFPage_Flatten'
  | 'FPDFPage_GetAnnot'
  | 'FPDFPage_GetAnnotCount'
  | 'FPDFPage_GetRotation'
  | 'FPDFPageObj_GetBounds'
  | 'FPDFPageObj_GetClipPath'
  | 'FPDFPageObj_GetFillColor'
  | 'FPDFPageObj_GetMatrix'
  | 'FPDFPageObj_GetStrokeColor'
  | 'FPDFPageObj_SetIsActive'
  | 'FPDFPath_CountSegments'
  | 'FPDFPath_GetDrawMode'
  | 'FPDFPathSegment_GetPoint'
  | 'FPDFText_GetCharOrigin'
  | 'FPDFText_GetFontSize'
  | 'FPDFText_GetLooseCharBox'
  | 'FPDFText_GetMatrix'
  | 'FPDFText_GetTextObject'
  | 'FPDFText_GetUnicode'
  | 'FPDFText_IsGenerated'
  | 'FPDFTextObj_GetFont'
  | 'FPDFTextObj_GetTextRenderMode';

/** Their arguments and results are all numbers: handles, addresses, counts and flags. */
type Untyped = Record<`_${UntypedFunction}`, (...values: number[]) => number> & {
  HEAPF32: Float32Array;
  HEAPF64: Float64Array;
  HEAP32: Int32Array;
};

export const SCRATCH_BYTES = 2048;

export type Pdfium = Awaited<ReturnType<typeof PDFiumModule>> &
  Untyped & {
    /** Memory for the functions' results. */
    scratch: number;
  };

let loading: Promise<Pdfium> | undefined;

async function load(): Promise<Pdfium> {
  const module = await PDFiumModule({});
  const pdfium = Object.assign(module as typeof module & Untyped, {
    scratch: module.wasmExports.malloc(SCRATCH_BYTES),
  });
  pdfium._FPDF_InitLibrary();
  return pdfium;
}

export const loadPdfium = (): Promise<Pdfium> => (loading ??= load());

/** After a crash inside WASM its memory cannot be trusted, so the next file gets a new instance. */
export function discardPdfium(): void {
  loading = undefined;
}

/** The nth number that a function left in the scratch memory. */
export const floatAt = ({ HEAPF32, scratch }: Pdfium, index: number): number =>
  HEAPF32[(scratch >> 2) + index] ?? 0;
export const integerAt = ({ HEAP32, scratch }: Pdfium, index: number): number =>
  HEAP32[(scratch >> 2) + index] ?? 0;

/** The text that a function left there. `length` is what it returned, and counts the final zero. */
export const stringOf = ({ HEAPU8, scratch }: Pdfium, length: number): string =>
  length > 0 && length <= SCRATCH_BYTES
    ? Buffer.from(HEAPU8.subarray(scratch, scratch + length - 1)).toString()
    : '';

/** The FS_RECTF that a function left there. */
export function rectangleOf(pdfium: Pdfium): Rectangle {
  const [left, top, right, bottom] = [
    floatAt(pdfium, 0),
    floatAt(pdfium, 1),
    floatAt(pdfium, 2),
    floatAt(pdfium, 3),
  ];
  return {
    left: Math.min(left, right),
    bottom: Math.min(bottom, top),
    right: Math.max(left, right),
    top: Math.max(bottom, top),
  };
}
