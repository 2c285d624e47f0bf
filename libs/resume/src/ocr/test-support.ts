import type { ResumeDraft } from '@muster/sample-resumes';
import { PDFDocument } from 'pdf-lib';

export const DRAFT = {
  name: 'Ada Quill',
  email: 'ada@example.com',
  phone: '020 7946 0123',
  summary: 'Bookbinder who repairs rare volumes for libraries and trains their staff to handle them.',
  experience: [
    {
      title: 'Printer',
      company: 'Folio Press',
      dates: '2015 - 2019',
      bullets: ['Set type by hand for limited editions', 'Trained two apprentices'],
    },
  ],
} satisfies ResumeDraft;

export async function joined(...files: Uint8Array[]): Promise<Uint8Array> {
  const document = await PDFDocument.create();
  for (const file of files) {
    for (const page of await document.copyPages(await PDFDocument.load(file), [0])) document.addPage(page);
  }
  return document.save();
}
