import { isTestSource, type Condition, type TriggerType } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { currentContext } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { ApplicantRecord } from '../applicant/applicant';
import { awaitsOneOf, placeOf, type Place } from './conditions';
import { Runs, type Occasion } from './runs';
import { workflowCollection, type WorkflowRecord } from './workflow';

/**
 * Call these in the transaction of the change, once it is saved. A consumer of events would see the applicant as they
 * are some time later, and out of order; here a change and its runs are stored together or not at all.
 */
@Injectable()
export class Triggers {
  constructor(
    @InjectModel(workflowCollection.name) private readonly workflows: Model<WorkflowRecord>,
    private readonly runs: Runs,
    private readonly transactions: Transactions,
  ) {}

  arrived(applicant: ApplicantRecord): Promise<void> {
    return this.fire(applicant, { trigger: 'on_application' });
  }

  scored(applicant: ApplicantRecord): Promise<void> {
    return this.fire(applicant, { trigger: 'on_score_change' });
  }

  booked(applicant: ApplicantRecord, interviewId: string): Promise<void> {
    return this.fire(applicant, { trigger: 'on_interview', interviewId });
  }

  async tagged(applicant: ApplicantRecord, added: string[]): Promise<void> {
    if (added.length > 0)
      await this.fire(applicant, { trigger: 'on_tag_add' }, (conditions) => awaitsOneOf(conditions, added));
  }

  /** A move within one status concerns only the workflows that ask about the stage. */
  async moved(applicant: ApplicantRecord, from: Place): Promise<void> {
    const to = placeOf(applicant);
    if (to.stage.id === from.stage.id) return;
    await this.fire(
      applicant,
      { trigger: 'on_status_change' },
      (conditions) => to.status !== from.status || conditions.some(({ field }) => field === 'stage'),
    );
  }

  /** It was confirmed, or taken back. */
  rejectionSettled({ _id }: ApplicantRecord): Promise<void> {
    return this.runs.releaseHeld(_id);
  }

  private async fire(
    applicant: ApplicantRecord,
    occasion: Occasion & { trigger: TriggerType },
    concerns: (conditions: Condition[]) => boolean = () => true,
  ): Promise<void> {
    if (currentContext().skipsWorkflows || isTestSource(applicant.source)) return;
    const active = await this.transactions.once(`workflows of ${applicant.jobId}`, () =>
      this.workflows
        .find({ isActive: true, job: { $in: [null, applicant.jobId] } })
        .sort({ _id: 1 })
        .lean(),
    );
    for (const workflow of active)
      if (workflow.trigger.type === occasion.trigger && concerns(workflow.trigger.conditions))
        await this.runs.begin(workflow, applicant, occasion);
  }
}
