import { fullName, type BulkAction, type Stage } from '@muster/contracts';
import { Refusal } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import type { ApplicantDocument, ApplicantRecord } from '../applicant/applicant';
import { stageNamed } from '../applicant/edits';
import { Statuses } from '../applicant/statuses';
import { Tags } from '../applicant/tags';
import { Rejections } from '../rejecting/rejections';
import type { BulkRecord, Change } from './bulk-action';

export const failureOf = (
  applicantId: string,
  applicant: Pick<ApplicantRecord, 'personalInfo'> | null,
  { code, message }: Refusal,
): BulkAction['failures'][number] => ({
  applicantId,
  name: applicant ? fullName(applicant.personalInfo) : '',
  code,
  message,
});

/** A bulk move or change of tags, for one applicant. Each refuses before it writes, so that its batch goes on. */
@Injectable()
export class Steps {
  constructor(
    private readonly statuses: Statuses,
    private readonly tags: Tags,
    private readonly rejections: Rejections,
  ) {}

  /** Undefined if the applicant needed no change. */
  async do(
    { _id: actionId, order, by, rejectionReason }: BulkRecord,
    applicant: ApplicantDocument,
    pipeline: Stage[],
  ): Promise<Change | undefined> {
    const applicantId = applicant._id;
    if ('tags' in order) {
      const tags = await this.tags.change(
        applicant,
        { [order.kind === 'tag' ? 'add' : 'remove']: order.tags },
        by,
      );
      return tags.add.length + tags.remove.length > 0 ? { applicantId, tags } : undefined;
    }
    if (order.kind !== 'move' && order.kind !== 'reject') return undefined;

    const isRejected = applicant.status === 'rejected';
    const stage =
      order.kind === 'move'
        ? stageNamed(pipeline, order.current, order.stage)
        : stageNamed(pipeline, 'rejected', isRejected ? applicant.stage.id : undefined);
    if (stage.id === applicant.stage.id && !applicant.awaitingConfirmation) return undefined;
    if (order.kind === 'reject' && order.onlyConfirm && !applicant.awaitingConfirmation)
      throw new Refusal('APPLICANT_MOVED');
    // "All that match" easily includes the person who got the job.
    if (applicant.status === 'hired' || applicant.status === 'withdrawn')
      throw new Refusal('APPLICANT_SETTLED');

    const hold =
      stage.status === 'rejected' ? { actionId, until: await this.rejections.endOfUndo() } : undefined;
    await this.statuses.move(
      applicant,
      {
        to: stage.status,
        stage,
        by,
        reason: order.reason,
        rejectionReason,
        notify: order.notify,
        actionId,
        hold,
      },
      pipeline,
    );
    return { applicantId };
  }

  async undo(
    { _id, by }: BulkRecord,
    { tags }: Change,
    applicant: ApplicantDocument,
    pipeline: Stage[],
  ): Promise<void> {
    if (tags) await this.tags.change(applicant, { add: tags.remove, remove: tags.add }, by);
    else await this.statuses.undo(applicant, by, ({ actionId }) => actionId === _id, pipeline);
  }
}
