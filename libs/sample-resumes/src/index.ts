export { resumeAsDocx } from './docx';
export type { ResumeDraft } from './draft';
export { PDF_LAYOUTS, resumeAsPdf } from './pdf';
export { resumeAsScan } from './scan';
