import { AsyncLocalStorage } from 'node:async_hooks';
import { currentCompanyId, currentContext } from '@muster/server/runtime';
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

/** The fields that tie a record to a job or an applicant, and so to the members who are assigned to it. */
export interface Assignment<T> {
  job: keyof T & string;
  applicant?: keyof T & string;
}

function withinScope<T>(filter: object, assignment: Assignment<T> | undefined): object {
  const { reach } = currentContext();
  const companyId = currentCompanyId();
  if (!reach || !assignment) return { ...filter, companyId };

  const { job, applicant } = assignment;
  const assigned = [
    { [job]: { $in: reach.jobIds } },
    ...(applicant ? [{ [applicant]: { $in: reach.applicantIds } }] : []),
  ];
  const { $and = [] } = filter as { $and?: object[] };
  return { ...filter, companyId, $and: [...$and, { $or: assigned }] };
}

/** Confines every read and write to the current company and the caller's reach, and throws when there is no company. */
export function scopeToCompany<T>(schema: Schema, assignment?: Assignment<T>): void {
  schema.pre(FILTERED_OPERATIONS, { query: true, document: false }, function () {
    // The driver leaves out undefined values, which would widen the filter.
    const lost = Object.entries(this.getFilter()).find(([, value]) => value === undefined);
    if (lost) throw new Error(`The filter's "${lost[0]}" is undefined`);
    if (!unscoped.getStore()) this.setQuery(withinScope(this.getFilter(), assignment));
  });

  schema.pre('aggregate', function () {
    if (!unscoped.getStore()) this.pipeline().unshift({ $match: withinScope({}, assignment) });
  });

  schema.pre('validate', function () {
    if (this.isNew && !unscoped.getStore()) this.set('companyId', currentCompanyId());
  });

  schema.pre('estimatedDocumentCount', refuseWhenScoped);
  schema.pre('bulkWrite', refuseWhenScoped);
}
