import { api, fullName, type DecisionRecord, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Handles } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import type { KeptMove } from '../applicant/applicant';
import { Applicants } from '../applicant/applicants';
import { presentEvaluation } from '../applicant/present';
import { EarlierEvaluations } from '../scoring/earlier-evaluations';

const { getDecisionRecord } = api.fairness;

/** Keeps the answer within a NATS message. */
const EVALUATIONS_SHOWN = 100;

const withConfirmations = (history: KeptMove[]): DecisionRecord['moves'] =>
  history.map((move) => ({
    ...move,
    confirms: move.status === 'rejected' && Boolean(move.by && move.before?.awaitingConfirmation),
  }));

@Controller()
export class DecisionRecordController {
  constructor(
    private readonly applicants: Applicants,
    private readonly earlier: EarlierEvaluations,
  ) {}

  @Handles(getDecisionRecord)
  async get({ params }: RequestOf<typeof getDecisionRecord>): Promise<ReplyOf<typeof getDecisionRecord>> {
    const applicant = await this.applicants.own(params.id);
    const { personalInfo, file, evaluation, evaluationBasis: basis } = applicant;
    const evaluations = [
      ...(evaluation && basis ? [{ evaluation, basis }] : []),
      ...(await this.earlier.of(params.id, EVALUATIONS_SHOWN + 1)),
    ];
    return {
      data: {
        applicantId: applicant._id,
        name: fullName(personalInfo),
        job: { jobId: applicant.jobId, title: applicant.jobTitle },
        appliedAt: applicant.createdAt.toISOString(),
        privacyNoticeVersion: applicant.consent.privacyNoticeVersion,
        humanReview: applicant.humanReview,
        resume: file && { fileName: file.name, sha256: file.sha256 },
        corrected: Object.keys(applicant.rulings.corrections ?? {}),
        knockOuts: applicant.screeningAnswers.filter(({ knockOut }) => knockOut),
        evaluations: evaluations
          .slice(0, EVALUATIONS_SHOWN)
          .map((each) => ({ basis: each.basis, ...presentEvaluation(each.evaluation) })),
        hasEarlierEvaluations: evaluations.length > EVALUATIONS_SHOWN,
        moves: withConfirmations(applicant.history),
        awaitingConfirmation: applicant.awaitingConfirmation,
        madeAt: new Date().toISOString(),
      },
    };
  }
}
