import type { AuditorExport, StoredFile } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import type { TaskKind } from '@muster/server/tasks';
import { z } from 'zod';

export interface ExportRecord extends CompanyRecord, Pick<AuditorExport, 'year' | 'state' | 'rows'> {
  userId: string;
  file?: StoredFile;
  createdAt: Date;
}

export const auditorExportCollection = companyCollection<ExportRecord>('auditor_exports', {
  fields: { userId: String, year: Number, state: String, rows: Number, file: Nested, createdAt: Date },
  fileField: 'file.key',
  indexes: [[{ companyId: 1, userId: 1, createdAt: 1 }]],
  archive: false,
});

const payload = z.object({ exportId: z.string() });

export const writeExport = { queue: 'write-auditor-export', payload, concurrency: 1 } satisfies TaskKind;
export const forgetExport = { queue: 'forget-auditor-export', payload, concurrency: 1 } satisfies TaskKind;
