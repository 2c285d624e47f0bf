import type {
  BulkAction,
  BulkOrder,
  Language,
  RejectionReason,
  Signature,
  StoredFile,
} from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import type { DownloadLinks } from '@muster/server/storage';
import type { TaskKind } from '@muster/server/tasks';
import { z } from 'zod';

/** What was done to one applicant, and so is to be undone. */
export interface Change {
  applicantId: string;
  tags?: { add: string[]; remove: string[] };
}

export interface BulkRecord extends CompanyRecord, Pick<BulkAction, 'state' | 'processed' | 'failures'> {
  by: Signature;
  order: BulkOrder;
  rejectionReason?: RejectionReason;
  language: Language;
  applicantIds: string[];
  changes: Change[];
  /** Whether any change is a rejection. */
  rejects: boolean;
  undoUntil?: Date;
  /** Its rejections have been released. */
  isFinal: boolean;
  file?: StoredFile;
  createdAt: Date;
}

export const bulkCollection = companyCollection<BulkRecord>('bulk_actions', {
  fields: {
    by: Nested,
    order: Nested,
    rejectionReason: Nested,
    language: String,
    state: String,
    applicantIds: Nested,
    processed: Number,
    changes: Nested,
    failures: Nested,
    rejects: Boolean,
    undoUntil: Date,
    isFinal: Boolean,
    file: Nested,
    createdAt: Date,
  },
  fileField: 'file.key',
  indexes: [[{ companyId: 1, 'by.userId': 1, createdAt: 1 }]],
});

const payload = z.object({ bulkId: z.string() });

export const advanceBulk = { queue: 'advance-bulk', payload, concurrency: 2 } satisfies TaskKind;
export const finaliseBulk = { queue: 'finalise-bulk', payload, concurrency: 1 } satisfies TaskKind;
export const forgetBulk = { queue: 'forget-bulk', payload, concurrency: 1 } satisfies TaskKind;

export const isUndoing = ({ state }: BulkRecord): boolean => state === 'undoing' || state === 'undone';

export const canUndo = (bulk: BulkRecord): boolean =>
  !['rescore', 'export'].includes(bulk.order.kind) &&
  !isUndoing(bulk) &&
  !bulk.isFinal &&
  (bulk.state === 'running' || bulk.changes.length > 0);

export const presentBulk = (bulk: BulkRecord, links: DownloadLinks): BulkAction => ({
  ...bulk,
  kind: bulk.order.kind,
  total: (isUndoing(bulk) ? bulk.changes : bulk.applicantIds).length,
  changed: bulk.changes.length - (bulk.state === 'undone' ? bulk.failures.length : 0),
  canUndo: canUndo(bulk),
  undoUntil: bulk.undoUntil?.toISOString(),
  file: bulk.file && { ...bulk.file, fileName: bulk.file.name, url: links.to(bulk.file) },
  createdAt: bulk.createdAt.toISOString(),
});
