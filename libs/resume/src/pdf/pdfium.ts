import { PDFiumModule } from '@hyzyla/pdfium';

/** The package's classes give only flat text, so its C functions are called directly. These are not in its types. */
interface TextFunctions {
  _FPDF_InitLibrary(): void;
  _FPDFText_GetUnicode(text: number, index: number): number;
  _FPDFText_IsGenerated(text: number, index: number): number;
  _FPDFText_GetTextObject(text: number, index: number): number;
  _FPDFText_GetFontSize(text: number, index: number): number;
  _FPDFText_GetFontInfo(text: number, index: number, name: number, length: number, flags: number): number;
  _FPDFText_GetMatrix(text: number, index: number, matrix: number): number;
  _FPDFText_GetLooseCharBox(text: number, index: number, box: number): number;
  _FPDFText_GetCharOrigin(text: number, index: number, x: number, y: number): number;
  _FPDFPageObj_GetBounds(object: number, left: number, bottom: number, right: number, top: number): number;
  HEAPF32: Float32Array;
  HEAPF64: Float64Array;
}

export const SCRATCH_BYTES = 256;

export type Pdfium = Awaited<ReturnType<typeof PDFiumModule>> &
  TextFunctions & {
    /** Memory for the functions' results. */
    scratch: number;
  };

let loading: Promise<Pdfium> | undefined;

async function load(): Promise<Pdfium> {
  const module = await PDFiumModule({});
  const pdfium = Object.assign(module as typeof module & TextFunctions, {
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
