/** What a column can hold. `detail` is kept in a note, after its heading. */
export const IMPORT_FIELDS = [
  'fullName',
  'firstName',
  'middleName',
  'lastName',
  'email',
  'phone',
  'location',
  'job',
  'department',
  'stage',
  'status',
  'rejectionReason',
  'tags',
  'source',
  'notes',
  'coverLetter',
  'resume',
  'appliedAt',
  'movedAt',
  'hiredAt',
  'rejectedAt',
  'externalId',
  'detail',
  'ignore',
] as const;
export type ImportField = (typeof IMPORT_FIELDS)[number];

export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const IMPORT_STATES = [
  'checking',
  'ready',
  'failed',
  'importing',
  'done',
  'undoing',
  'undone',
] as const;
export type ImportState = (typeof IMPORT_STATES)[number];

/** What must be settled before an import can start. */
export const IMPORT_QUESTIONS = ['date-order', 'name-column', 'too-many-jobs', 'too-many-stages'] as const;
export type ImportQuestion = (typeof IMPORT_QUESTIONS)[number];

export const IMPORT_SOURCE_TYPE = 'import';
