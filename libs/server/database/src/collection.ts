import mongoose, {
  Schema,
  type IndexDefinition,
  type IndexOptions,
  type SchemaDefinitionProperty,
} from 'mongoose';
import { scopeToCompany } from './tenancy';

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

interface Layout<T> {
  fields: Record<Exclude<keyof T, '_id' | 'companyId'>, SchemaDefinitionProperty>;
  indexes?: [IndexDefinition, IndexOptions?][];
}

/** For the few records that belong to no company, such as sessions and the outbox. */
export function unscopedCollection<T extends { _id: string }>(
  name: string,
  { fields, indexes = [] }: Layout<T>,
): Collection {
  const schema = new Schema(
    { _id: { type: String, default: newId }, ...fields },
    { versionKey: false, minimize: false },
  );
  for (const [keys, options] of indexes) schema.index(keys, options);
  return { name, collection: name, schema: schema as Schema };
}

export function companyCollection<T extends { _id: string; companyId: string | null }>(
  name: string,
  layout: Layout<T>,
): Collection {
  const collection = unscopedCollection(name, layout);
  collection.schema.add({ companyId: String }).plugin(scopeToCompany);
  return collection;
}

export const isDuplicateKey = (error: unknown): boolean =>
  error instanceof mongoose.mongo.MongoServerError && error.code === 11_000;
