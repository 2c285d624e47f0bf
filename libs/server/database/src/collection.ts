import mongoose, {
  Schema,
  type IndexDefinition,
  type IndexOptions,
  type SchemaDefinitionProperty,
} from 'mongoose';
import { scopeToCompany, type Assignment } from './tenancy';

/** Ids are kept as the text that the API shows. Made from ObjectIds, they sort roughly by age. */
export const newId = (): string => new mongoose.Types.ObjectId().toHexString();

/** A nested value whose shape the contract has already checked. */
export const Nested = Schema.Types.Mixed;

export interface CompanyRecord {
  _id: string;
  companyId: string;
}

export interface Collection {
  name: string;
  collection: string;
  schema: Schema;
}

/** How a collection's records differ in the archive that a company takes with it. */
export interface Archiving {
  /** Credentials, which stay behind. */
  omit?: string[];
  /** Sealed with the record's id. They travel open, as the next Muster has another key. */
  sealed?: string[];
  /** The key of a file that travels too, and that is not erased with the company. */
  fileField?: string;
}

/** How to find a company's records and their files, to erase them. */
export interface Ownership {
  companyField: string;
  /** Where a record keeps the key of its file in S3. */
  fileField?: string;
  /** Where a record names the applicant with whom it is erased. `applicantId` unless given, if it has that field. */
  applicantField?: string | false;
  /** False for credentials and working state, which a company's archive leaves out. */
  archive?: Archiving | false;
}

export const ownershipByCollection = new Map<string, Ownership>();

interface Layout<T> {
  fields: Record<Exclude<keyof T, '_id' | 'companyId'>, SchemaDefinitionProperty>;
  indexes?: [IndexDefinition, IndexOptions?][];
}

/** For the few records that belong to no company, such as sessions and the outbox. */
export function unscopedCollection<T extends { _id: string }>(
  name: string,
  { fields, indexes = [], ownership }: Layout<T> & { ownership?: Ownership },
): Collection {
  const schema = new Schema(
    { _id: { type: String, default: newId }, ...fields },
    { versionKey: false, minimize: false },
  );
  for (const [keys, options] of indexes) schema.index(keys, options);
  if (ownership) {
    const { applicantField = 'applicantId' in fields && 'applicantId', fileField } = ownership;
    ownershipByCollection.set(name, { ...ownership, applicantField });
    // Erasure looks a file up, since two applicants may share one.
    if (applicantField && fileField) schema.index({ [fileField]: 1 }, { sparse: true });
  }
  return { name, collection: name, schema: schema as Schema };
}

/** Its records are seen only by their company, and are erased with it. */
export function companyCollection<T extends { _id: string; companyId: string | null }>(
  name: string,
  {
    assignment,
    fields,
    indexes,
    ...ownership
  }: Layout<T> & Omit<Ownership, 'companyField'> & { assignment?: Assignment<T> },
): Collection {
  const collection = unscopedCollection(name, {
    fields,
    indexes,
    ownership: { companyField: 'companyId', ...ownership },
  });
  scopeToCompany(collection.schema.add({ companyId: String }), assignment);
  return collection;
}

export const isDuplicateKey = (error: unknown): boolean =>
  error instanceof mongoose.mongo.MongoServerError && error.code === 11_000;

/** For a write that may lose a race for a unique key: `create(…).catch(ifDuplicate(fallback))`. */
export function ifDuplicate<T>(fallback: () => T): (error: unknown) => T {
  return (error) => {
    if (!isDuplicateKey(error)) throw error;
    return fallback();
  };
}

/** A query ran past its `maxTimeMS`. */
export const isOutOfTime = (error: unknown): boolean =>
  error instanceof mongoose.mongo.MongoServerError && error.code === 50;
