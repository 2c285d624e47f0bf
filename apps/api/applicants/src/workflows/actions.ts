import { calls, type Stage, type StepOutcome, type WorkflowAction } from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { found } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import type { ApplicantDocument } from '../applicant/applicant';
import { Statuses } from '../applicant/statuses';
import { Tags } from '../applicant/tags';
import { skipped } from './objections';
import { stageCalled } from './plan';
import type { RunRecord } from './run';

type Outward = Extract<WorkflowAction, { type: 'send_email' | 'schedule_interview' }>;

export const isOutward = (action: WorkflowAction): action is Outward =>
  action.type === 'send_email' || action.type === 'schedule_interview';

export const DONE: StepOutcome = { state: 'done' };

/** What each kind of action does. */
@Injectable()
export class Actions {
  constructor(
    private readonly statuses: Statuses,
    private readonly tags: Tags,
    private readonly rpc: Rpc,
  ) {}

  /** Another service does these, once for an occasion however often it is asked. */
  async ask(
    { applicantId, jobId, chainId, workflowId }: RunRecord,
    index: number,
    action: Outward,
  ): Promise<StepOutcome> {
    // By chain, so that a loop does not send the same mail on each round.
    const occasion = `${chainId}:${workflowId}:${index}`;
    if (action.type === 'send_email') {
      const { isRepeat } = await this.rpc.ask(calls.notifications.sendTemplate, {
        ...action.config,
        applicantId,
        occasion,
      });
      return isRepeat ? skipped('already-so') : DONE;
    }
    const { isOffered } = await this.rpc.ask(calls.interviews.offerTimes, {
      ...action.config,
      applicantId,
      jobId,
      occasion,
    });
    return isOffered ? DONE : skipped('already-invited');
  }

  /** It refuses before it writes. Call it in a transaction. */
  async apply(
    run: RunRecord,
    action: Exclude<WorkflowAction, Outward>,
    applicant: ApplicantDocument,
    pipeline: Stage[],
  ): Promise<void> {
    const why = {
      cause: { code: 'workflow', subject: run.workflowName },
      workflowChain: { id: run.chainId, depth: run.depth },
    } as const;
    if (action.type === 'auto_deny') {
      const { reason } = action.config;
      const rejectionReason = reason ? { id: 'other', name: reason } : undefined;
      return this.statuses.move(applicant, { to: 'rejected', rejectionReason, ...why }, pipeline);
    }
    if (action.type === 'move_to_stage') {
      const stage = found(stageCalled(pipeline, action.config.stage), 'STAGE_NOT_FOUND');
      return this.statuses.move(applicant, { to: stage.status, stage, ...why }, pipeline);
    }
    await this.tags.change(
      applicant,
      { [action.type === 'add_tag' ? 'add' : 'remove']: [action.config.tag] },
      null,
    );
  }
}
