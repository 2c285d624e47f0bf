import {
  fullName,
  type ApplicantStatus,
  type ConditionCheck,
  type RunState,
  type StepOutcome,
  type StepState,
  type WorkflowAction,
  type WorkflowRun,
} from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import type { TaskKind } from '@muster/server/tasks';
import { z } from 'zod';
import type { ApplicantRecord } from '../applicant/applicant';

export interface Step extends StepOutcome {
  action: WorkflowAction;
  /** The same for as long as the workflow has this action, whatever its delay. */
  key: string;
  dueAt: Date;
  endedAt?: Date;
}

/** How things stood when a run began, which is what its steps are later weighed against. */
export interface Outset extends Pick<WorkflowRun, 'trigger'> {
  status: ApplicantStatus;
  /** The length of the applicant's history. */
  moves: number;
  /** `isWaived` once the run's own step has undone it. */
  checks: (ConditionCheck & { isWaived?: boolean })[];
  steps: Step[];
}

export interface RunRecord
  extends
    CompanyRecord,
    Outset,
    Pick<WorkflowRun, 'workflowId' | 'workflowName' | 'applicantId' | 'jobId' | 'by' | 'depth'> {
  /** Shared by the runs that set each other off. */
  chainId: string;
  verdict: 'matched' | 'unmatched' | 'stopped';
  interviewId?: string;
  createdAt: Date;
}

/** Runs whose conditions were not met are many, and matter only while a workflow is being tuned. */
const UNMATCHED_KEPT_SECONDS = 30 * 24 * 3600;

export const runCollection = companyCollection<RunRecord>('workflow_runs', {
  fields: {
    workflowId: String,
    workflowName: String,
    applicantId: String,
    jobId: String,
    trigger: String,
    by: Nested,
    depth: Number,
    chainId: String,
    verdict: String,
    interviewId: String,
    status: String,
    moves: Number,
    checks: Nested,
    steps: Nested,
    createdAt: Date,
  },
  assignment: { job: 'jobId' },
  indexes: [
    [{ companyId: 1, createdAt: 1, _id: 1 }],
    [{ companyId: 1, workflowId: 1, createdAt: 1, _id: 1 }],
    [{ companyId: 1, applicantId: 1, createdAt: 1, _id: 1 }],
    [{ companyId: 1, 'steps.state': 1, workflowId: 1 }],
    [
      { createdAt: 1 },
      { expireAfterSeconds: UNMATCHED_KEPT_SECONDS, partialFilterExpression: { verdict: 'unmatched' } },
    ],
  ],
});

export const takeStep = {
  queue: 'workflow-step',
  /** A step that is retried or released leaves the later ones to the task that they already have. */
  payload: z.object({ runId: z.string(), index: z.int(), isAlone: z.boolean().default(false) }),
  concurrency: 2,
} satisfies TaskKind;

export const UNFINISHED: StepState[] = ['waiting', 'held'];

export const nameOf = ({ personalInfo }: ApplicantRecord): string =>
  fullName(personalInfo) || personalInfo.email;

export function stateOf({ verdict, steps }: RunRecord): RunState {
  if (verdict !== 'matched') return verdict;
  const states = steps.map(({ state }) => state);
  if (states.includes('failed')) return 'failed';
  if (states.some((state) => UNFINISHED.includes(state))) return 'waiting';
  return states.includes('cancelled') ? 'cancelled' : 'done';
}
