import { LIMITS, type ErrorCode, type UploadKind } from '@muster/contracts';
import { Refusal } from '@muster/server/runtime';
import { asAttachment, type NewFile } from '@muster/server/storage';
import { acceptArchive } from './archive';
import { acceptImage } from './image';
import { acceptImport } from './import';
import { acceptDocument, acceptFromForm, acceptFromRecruiter } from './resume';
import type { SpooledUpload, Upload } from './upload';

export interface UploadRule {
  description: string;
  maxBytes: number;
  missing: ErrorCode;
  tooLarge: ErrorCode;
  accept(spool: SpooledUpload): Promise<NewFile>;
}

const inMemory =
  (accept: (upload: Upload) => NewFile | Promise<NewFile>): UploadRule['accept'] =>
  async (spool) =>
    accept({ content: await spool.read(), name: spool.name });

const image = {
  description: 'A PNG, JPEG, WebP or GIF image of at most 5 MB',
  maxBytes: LIMITS.imageBytes,
  missing: 'IMAGE_REQUIRED',
  tooLarge: 'IMAGE_TOO_LARGE',
} as const;

const resume = {
  maxBytes: LIMITS.resumeBytes,
  missing: 'RESUME_REQUIRED',
  tooLarge: 'FILE_TOO_LARGE',
} as const;

export const UPLOAD_RULES: Record<UploadKind, UploadRule> = {
  resume: { ...resume, description: 'A PDF or Word file of at most 5 MB', accept: inMemory(acceptFromForm) },
  anyResume: {
    ...resume,
    description: 'A PDF, Word, OpenDocument, RTF or plain text file of at most 5 MB',
    accept: inMemory(acceptFromRecruiter),
  },
  document: {
    description: 'A PDF or Word file of at most 10 MB',
    maxBytes: LIMITS.documentBytes,
    missing: 'DOCUMENT_REQUIRED',
    tooLarge: 'DOCUMENT_TOO_LARGE',
    accept: inMemory(acceptDocument),
  },
  attachment: {
    description: 'Any file of at most 10 MB',
    maxBytes: LIMITS.documentBytes,
    missing: 'ATTACHMENT_REQUIRED',
    tooLarge: 'ATTACHMENTS_TOO_LARGE',
    accept: inMemory(({ content, name }) => {
      if (content.length === 0) throw new Refusal('ATTACHMENT_REQUIRED');
      return asAttachment(content, name);
    }),
  },
  archive: {
    description: 'A ZIP file of at most 100 MB',
    maxBytes: LIMITS.archiveBytes,
    missing: 'ARCHIVE_REQUIRED',
    tooLarge: 'ARCHIVE_TOO_LARGE',
    accept: acceptArchive,
  },
  import: {
    description: 'A CSV, TSV, XLSX or JSON Resume file, or a ZIP of one with its resumes, of at most 1 GB',
    maxBytes: LIMITS.importBytes,
    missing: 'IMPORT_FILE_REQUIRED',
    tooLarge: 'IMPORT_TOO_LARGE',
    accept: acceptImport,
  },
  // Twice the size at which they are shown, for dense screens.
  avatar: {
    ...image,
    accept: inMemory((upload) => acceptImage(upload, { width: 400, height: 400, fit: 'cover' })),
  },
  logo: {
    ...image,
    accept: inMemory((upload) =>
      acceptImage(upload, { width: 640, height: 256, fit: 'inside', withoutEnlargement: true }),
    ),
  },
};
