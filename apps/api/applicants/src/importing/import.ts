import type {
  ImportChoices,
  ImportCounts,
  ImportPreview,
  ImportState,
  Language,
  Signature,
  StoredFile,
} from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import type { TaskKind } from '@muster/server/tasks';
import type { Phrase, Unworded } from '@muster/wording';
import { z } from 'zod';

/** What stays of an import. It holds nothing of any candidate. */
export interface ImportRecord extends CompanyRecord {
  fileName: string;
  state: ImportState;
  error?: Phrase;
  by: Signature;
  /** The uploader's, for what the import itself writes. */
  language: Language;
  createdAt: Date;
  startedAt?: Date;
  rows: number;
  processed: number;
  counts: ImportCounts;
  resumesWaiting: number;
  /** Those that it may have made, and those to which it may have added applicants or stages. */
  madeJobIds: string[];
  jobIds: string[];
  undo?: { by: Signature; at: Date; includeWorkedOn: boolean; removed: number; kept: number; held: number };
}

export const importCollection = companyCollection<ImportRecord>('imports', {
  fields: {
    fileName: String,
    state: String,
    error: Nested,
    by: Nested,
    language: String,
    createdAt: Date,
    startedAt: Date,
    rows: Number,
    processed: Number,
    counts: Nested,
    resumesWaiting: Number,
    madeJobIds: [String],
    jobIds: [String],
    undo: Nested,
  },
  indexes: [[{ companyId: 1, createdAt: -1, _id: -1 }], [{ companyId: 1, state: 1 }]],
});

/** The uploaded file and what was seen in it, until the import ends. Its id is the import's. */
export interface DraftRecord extends CompanyRecord {
  file: StoredFile;
  choices: ImportChoices;
  /** Rises with each change of the choices, so that a check of earlier ones is dropped. */
  revision: number;
  preview?: Unworded<ImportPreview>;
}

export const draftCollection = companyCollection<DraftRecord>('import_drafts', {
  fields: { file: Nested, choices: Nested, revision: Number, preview: Nested },
  fileField: 'file.key',
  indexes: [[{ companyId: 1 }]],
});

export const NO_COUNTS: ImportCounts = { added: 0, known: 0, refused: 0, warned: 0, resumes: 0 };

/** Rows to a transaction. */
export const BATCH_SIZE = 200;
export const MAX_ATTEMPTS = 8;

const payload = z.object({ importId: z.string() });
const walk = payload.extend({ after: z.string().default('') });

export const checkImport = {
  queue: 'check-import',
  payload: payload.extend({ revision: z.int() }),
  concurrency: 2,
} satisfies TaskKind;
export const runImport = { queue: 'run-import', payload, concurrency: 1 } satisfies TaskKind;
export const undoImport = { queue: 'undo-import', payload: walk, concurrency: 1 } satisfies TaskKind;
export const readImported = {
  queue: 'read-imported',
  scores: true,
  payload: walk,
  concurrency: 1,
} satisfies TaskKind;
export const writeRefused = { queue: 'write-refused-rows', payload, concurrency: 1 } satisfies TaskKind;
export const dropUpload = { queue: 'drop-import-upload', payload, concurrency: 1 } satisfies TaskKind;
export const forgetRefused = { queue: 'forget-refused-rows', payload, concurrency: 1 } satisfies TaskKind;
