import { calls, type InputOf, type OutwardMove, type ReplyOf } from '@muster/contracts';
import { Answers } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from './applicant';
import { isRejectedOutwardly } from './statuses';

const { outwardPast } = calls.applicants;

/** Leaves out what was taken back, and each rejection that is not known to have been announced. */
function outwardMoves(applicant: ApplicantRecord): OutwardMove[] {
  const standing = applicant.history
    .map((move, position) => ({ ...move, position }))
    .filter(({ undone }) => !undone);
  return standing.filter(({ status }, index) => {
    if (status !== 'rejected') return true;
    const next = standing[index + 1];
    if (!next) return isRejectedOutwardly(applicant);
    return next.before && !next.before.awaitingConfirmation && !next.before.heldUntil;
  });
}

@Controller()
export class OutwardController {
  constructor(@InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>) {}

  @Answers(outwardPast)
  async past({ applicantId }: InputOf<typeof outwardPast>): Promise<ReplyOf<typeof outwardPast>> {
    const applicant = await this.applicants
      .findById(applicantId)
      .select('history status awaitingConfirmation hold version')
      .lean();
    return applicant && { version: applicant.version, moves: outwardMoves(applicant) };
  }
}
