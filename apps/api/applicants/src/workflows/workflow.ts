import type { WorkflowFields } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';

export interface WorkflowRecord extends CompanyRecord, WorkflowFields {
  /** Who last saved it, and is told when it needs a person. */
  authorId: string;
  alertedAt?: Date;
  /** Of the task that counts days in a stage for it. Any other such task ends. */
  watchId?: string;
  createdAt: Date;
  updatedAt: Date;
}

/** What decides whom a workflow affects, and how. */
export type Rule = Pick<WorkflowRecord, 'trigger' | 'actions' | 'job'>;

export const workflowCollection = companyCollection<WorkflowRecord>('workflows', {
  fields: {
    name: String,
    description: String,
    trigger: Nested,
    actions: Nested,
    isActive: Boolean,
    job: String,
    tags: [String],
    authorId: String,
    alertedAt: Date,
    watchId: String,
    createdAt: Date,
    updatedAt: Date,
  },
  indexes: [[{ companyId: 1, 'trigger.type': 1 }]],
});
