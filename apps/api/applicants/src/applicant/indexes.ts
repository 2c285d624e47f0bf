// The indexes of the applicants collection. A query that must use one names it as its hint.
import { TEST_SOURCE_TYPE } from '@muster/contracts';
import type { IndexDefinition, IndexOptions } from 'mongoose';

const LIST_ORDERS = ['createdAt', 'score', 'sortName'] as const;
export type ListOrder = (typeof LIST_ORDERS)[number];

/** Those of the whole company end with the other orders, so that a range of one is sorted by another without a record. */
export const listIndex = (order: ListOrder, { facets }: { facets?: 1 } = {}): Record<string, 1> => ({
  companyId: 1,
  ...(facets && { facets }),
  [order]: 1,
  _id: 1,
  ...(!facets && Object.fromEntries(LIST_ORDERS.map((other) => [other, 1]))),
});

export const TESTS = { 'source.type': TEST_SOURCE_TYPE } as const;

export const TESTS_INDEX = { companyId: 1, 'source.type': 1 } as const;
export const UNREADABLE = { 'parseStatus.status': 'failed' } as const;

// These hold the job and the id, so that counting or picking within some jobs reads no record. The first also sorts.
export const WAITING_INDEX = {
  companyId: 1,
  status: 1,
  jobId: 1,
  stageSince: 1,
  _id: 1,
  score: 1,
  createdAt: 1,
  sortName: 1,
} as const;
export const UNREADABLE_INDEX = {
  companyId: 1,
  'parseStatus.status': 1,
  status: 1,
  jobId: 1,
  _id: 1,
} as const;
export const UNCONFIRMED_INDEX = { companyId: 1, awaitingConfirmation: 1, jobId: 1, _id: 1 } as const;
/** For one facet together with a job, a status, a stage or a range: it counts and sorts them without a record. */
export const CROSSING_INDEX = {
  companyId: 1,
  facets: 1,
  jobId: 1,
  status: 1,
  'stage.id': 1,
  score: 1,
  createdAt: 1,
  sortName: 1,
  _id: 1,
} as const;
export const IDENTITY_INDEX = { companyId: 1, identityKeys: 1 } as const;
export const IMPORT_INDEX = { companyId: 1, 'imported.importId': 1, _id: 1 } as const;
export const IMPORT_KEY_INDEX = { companyId: 1, 'imported.key': 1 } as const;
export const TERMS_INDEX = { companyId: 1, searchTerms: 1 } as const;
export const SLOT_INDEX = { companyId: 1, searchSlot: 1 } as const;

export const APPLICANT_INDEXES: [IndexDefinition, IndexOptions?][] = [
  [{ companyId: 1, candidateId: 1, jobId: 1 }, { unique: true }],
  [{ companyId: 1, jobId: 1, 'stage.id': 1 }],
  [{ companyId: 1, jobId: 1, 'evaluationBasis.key': 1 }],
  [{ companyId: 1, stageSince: 1, _id: 1 }],
  [TESTS_INDEX, { partialFilterExpression: TESTS }],
  [WAITING_INDEX],
  [UNREADABLE_INDEX, { partialFilterExpression: UNREADABLE }],
  [UNCONFIRMED_INDEX, { partialFilterExpression: { awaitingConfirmation: true } }],
  [TERMS_INDEX],
  [SLOT_INDEX],
  [CROSSING_INDEX],
  [IMPORT_INDEX, { partialFilterExpression: { 'imported.importId': { $exists: true } } }],
  [IMPORT_KEY_INDEX, { partialFilterExpression: { 'imported.key': { $exists: true } } }],
  [IDENTITY_INDEX],
  [{ companyId: 1, mergedInto: 1 }],
  [{ companyId: 1, 'file.sha256': 1 }],
  ...LIST_ORDERS.flatMap((order): [Record<string, 1>][] => [
    [listIndex(order)],
    [listIndex(order, { facets: 1 })],
  ]),
];
