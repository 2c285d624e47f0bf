import { isDeepStrictEqual } from 'node:util';
import {
  events,
  isDeliveredSource,
  firstStageOf,
  type ApplicantChanges,
  type ApplicantStatus,
  type PersonalInfo,
  type Signature,
  type Stage,
} from '@muster/contracts';
import { Outbox } from '@muster/server/events';
import { found, Refusal, refusalAt } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { Intake } from '../applying/intake';
import { JobCopies } from '../jobs/job-copies';
import { Labels } from '../listing/labels';
import { Rejections } from '../rejecting/rejections';
import { Activity } from '../timeline/activity';
import type { ApplicantDocument, ApplicantRecord } from './applicant';
import { Statuses } from './statuses';
import { Tags } from './tags';

/** No edit makes a delivery or a test of an applicant, or unmakes one. */
function editedSource(
  source: ApplicantRecord['source'],
  changes: ApplicantChanges['source'],
): ApplicantRecord['source'] {
  const edited = { ...source, ...changes };
  return isDeliveredSource(source) || isDeliveredSource(edited) ? { ...edited, type: source.type } : edited;
}

/** A client may send back the whole `status` with only `current` changed, so that wins over a stage of another. */
export function stageNamed(pipeline: Stage[], status?: ApplicantStatus, stageId?: string): Stage {
  const stage = pipeline.find(({ id }) => id === stageId);
  if (status && (stageId === undefined || (stage && stage.status !== status)))
    return firstStageOf(pipeline, status);
  return found(stage, 'STAGE_NOT_FOUND');
}

/** Of `phone` and `phoneNumber`, the one that differs is the one that was changed. */
export function mergedDetails(
  known: PersonalInfo,
  { phone, phoneNumber, ...given }: ApplicantChanges['personalInfo'] = {},
): PersonalInfo {
  const changed = [phone, phoneNumber].find((number) => number !== undefined && number !== known.phone);
  return { ...known, ...given, phone: changed ?? known.phone };
}

/** Merges a member's changes into an applicant. */
@Injectable()
export class Edits {
  constructor(
    private readonly statuses: Statuses,
    private readonly rejections: Rejections,
    private readonly tags: Tags,
    private readonly labels: Labels,
    private readonly intake: Intake,
    private readonly jobs: JobCopies,
    private readonly activity: Activity,
    private readonly outbox: Outbox,
  ) {}

  /** Call it in a transaction. */
  async apply(applicant: ApplicantDocument, changes: ApplicantChanges, by: Signature): Promise<void> {
    const { version, position = {}, status, tags } = changes;
    if (version !== undefined && version !== applicant.version)
      throw new Refusal('APPLICANT_CHANGED', {
        message: 'This applicant has changed since you loaded it, so nothing was saved',
      });
    if (Object.values(position).some((jobId) => jobId !== applicant.jobId))
      throw refusalAt(
        'position.jobId',
        'An application stays with its job. Add the person to the other job instead',
      );

    await this.editDetails(applicant, changes, by);
    if (tags) await this.tags.change(applicant, { tags }, by);
    if (status) await this.move(applicant, status, by);
  }

  private async editDetails(
    applicant: ApplicantDocument,
    changes: ApplicantChanges,
    by: Signature,
  ): Promise<void> {
    const { personalInfo, source, coverLetter } = applicant;
    const edited = {
      personalInfo: mergedDetails(personalInfo, changes.personalInfo),
      source: editedSource(source, changes.source),
      coverLetter: changes.coverLetter ?? coverLetter,
    };
    if (isDeepStrictEqual(edited, { personalInfo, source, coverLetter })) return;

    const namedByResume = applicant.namedByResume && isDeepStrictEqual(edited.personalInfo, personalInfo);
    applicant.set({ ...edited, namedByResume, version: applicant.version + 1 });
    if (edited.personalInfo.email !== personalInfo.email) {
      if (await this.intake.holderOf(edited.personalInfo.email, applicant.jobId))
        throw refusalAt('personalInfo.email', 'Another applicant for this job has this email address');
      await this.intake.followAddress(applicant);
    }
    const { _id: applicantId, jobId, version } = await applicant.save();
    await this.labels.add('source', edited.source.platform, jobId);
    await this.activity.record(applicant, 'details-edited', by);
    await this.outbox.add(events.applicantEdited, { applicantId, jobId }, version);
  }

  private async move(
    applicant: ApplicantDocument,
    move: NonNullable<ApplicantChanges['status']>,
    by: Signature,
  ): Promise<void> {
    const { pipeline } = await this.jobs.of(applicant);
    const stage = stageNamed(pipeline, move.current, move.stage);
    if (move.from !== undefined && move.from !== applicant.stage.id) {
      const mover = applicant.history.findLast(({ undone }) => !undone)?.by?.name ?? 'Muster';
      throw new Refusal('APPLICANT_MOVED', {
        message: `${mover} has already moved this applicant to “${applicant.stage.name}”, so nothing was changed`,
      });
    }
    if (stage.id === applicant.stage.id && (!applicant.awaitingConfirmation || move.awaitingConfirmation))
      return;

    const rejection = stage.status === 'rejected' && {
      rejectionReason: await this.rejections.reasonNamed(move.rejectionReason),
      notify: move.notify,
      hold: move.undoable ? await this.rejections.newHold() : undefined,
    };
    await this.statuses.move(
      applicant,
      { to: stage.status, stage, reason: move.reason, by, ...rejection },
      pipeline,
    );
  }
}
