// The archive that a company takes with it, and how the services hand over their parts. docs/reference/archive.md describes it.
import { z } from 'zod';
import { internalCall, SERVICES, type InternalCall, type ServiceName } from '../core/endpoint';
import { id, instant } from '../core/fields';

/** Raised when the ZIP's layout changes. What records hold is versioned by each service's `schemaVersion`. */
export const ARCHIVE_FORMAT = 1;
export const ARCHIVE_KIND = 'muster-company';
export const ARCHIVE_MANIFEST = 'manifest.json';

const archivedCollection = z.object({
  name: z.string().regex(/^[a-z_]+$/),
  companyField: z.enum(['companyId', 'context.companyId']),
  sealed: z.array(z.string()).describe('Fields that are plain here, and encrypted when stored'),
});

const part = z.object({
  path: z.string().regex(/^(\w[\w-]*\/)*\w[\w.-]*$/),
  size: z.int(),
  sha256: z.string(),
});
export type ArchivePart = z.output<typeof part>;

export const archivedFile = part.extend({
  key: z.string().regex(/^(?!remotes\/)[a-z]+\/[\da-f-]{36}$/),
  name: z.string(),
  contentType: z.string(),
});
export type ArchivedFile = z.output<typeof archivedFile>;

export const archiveManifest = z.object({
  kind: z.literal(ARCHIVE_KIND),
  format: z.int(),
  company: z.object({ id, name: z.string() }),
  exportedAt: instant,
  schemaVersions: z.record(z.enum(SERVICES), z.object({ version: z.int(), oldestReader: z.int() })),
  collections: z.array(
    archivedCollection.extend({ ...part.shape, service: z.enum(SERVICES), count: z.int() }),
  ),
  files: part.describe('A JSON line for each file'),
  missingFiles: z.array(z.string()).describe('Keys that a record named, and that were not stored'),
});
export type ArchiveManifest = z.output<typeof archiveManifest>;

const contents = {
  input: z.object({}),
  output: z.object({
    schemaVersion: archiveManifest.shape.schemaVersions.valueType,
    collections: z.array(archivedCollection),
  }),
};
const records = {
  input: z.object({ collection: z.string(), after: z.string() }),
  output: z.object({
    lines: z.array(z.string()),
    files: z.array(z.object({ key: z.string(), name: z.string() })),
    next: z.string().nullable(),
  }),
};

/** Every service answers these two, for the current company. */
export const archiveContentsOf = (service: ServiceName): InternalCall & typeof contents =>
  internalCall({ id: `${service}.archiveContents`, ...contents, patient: true });

export const archiveRecordsOf = (service: ServiceName): InternalCall & typeof records =>
  internalCall({ id: `${service}.archiveRecords`, ...records, patient: true });
