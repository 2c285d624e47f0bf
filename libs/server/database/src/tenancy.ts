import { AsyncLocalStorage } from 'node:async_hooks';
import { currentCompanyId } from '@muster/server/runtime';
import type { MongooseQueryMiddleware, Schema } from 'mongoose';

const unscoped = new AsyncLocalStorage<true>();

/** The one way to look beyond the current company: for sign-in, public links and the like. Keep `work` to one query. */
export function acrossCompanies<T>(work: () => PromiseLike<T>): Promise<T> {
  return unscoped.run(true, async () => await work());
}

const FILTERED_OPERATIONS: MongooseQueryMiddleware[] = [
  'countDocuments',
  'deleteMany',
  'deleteOne',
  'distinct',
  'find',
  'findOne',
  'findOneAndDelete',
  'findOneAndReplace',
  'findOneAndUpdate',
  'replaceOne',
  'updateMany',
  'updateOne',
];

function refuseWhenScoped(): void {
  if (!unscoped.getStore()) throw new Error('This operation cannot be scoped to a company');
}

/** Confines every read and write to the current company, and throws when there is none. */
export function scopeToCompany(schema: Schema): void {
  schema.pre(FILTERED_OPERATIONS, { query: true, document: false }, function () {
    // The driver leaves out undefined values, which would widen the filter.
    const lost = Object.entries(this.getFilter()).find(([, value]) => value === undefined);
    if (lost) throw new Error(`The filter's "${lost[0]}" is undefined`);
    if (!unscoped.getStore()) this.setQuery({ ...this.getFilter(), companyId: currentCompanyId() });
  });

  schema.pre('aggregate', function () {
    if (!unscoped.getStore()) this.pipeline().unshift({ $match: { companyId: currentCompanyId() } });
  });

  schema.pre('validate', function () {
    if (this.isNew && !unscoped.getStore()) this.set('companyId', currentCompanyId());
  });

  schema.pre('estimatedDocumentCount', refuseWhenScoped);
  schema.pre('bulkWrite', refuseWhenScoped);
}
