export { Archive } from './archive';
export { writeInBulk, type Stored } from './bulk-writer';
export {
  companyCollection,
  ifDuplicate,
  isDuplicateKey,
  isOutOfTime,
  Nested,
  newId,
  unscopedCollection,
  type Collection,
  type CompanyRecord,
} from './collection';
export { DatabaseModule, databaseNameOf } from './database.module';
export { FILE_REMOVER } from './erase-batch';
export { Erasure } from './erasure';
export { markSchemaVersion, RESTORING, type Migration } from './migrations';
export { findPage, type Order, type Total } from './paging';
export { idsIn, nextIds } from './id-batches';
export { fold } from './fold';
export { acrossCompanies } from './tenancy';
export { Transactions } from './transactions';
export { ApplicantErasure, Erases } from './applicant-erasure';
