import { calls, type HeldMessage, type InputOf } from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { found } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import type { Connection, Model } from 'mongoose';
import type { Collection } from '@muster/server/database';
import {
  applicantCollection,
  submissionCollection,
  submissionOf,
  type ApplicantRecord,
  type SubmissionRecord,
} from '../../applicant/applicant';
import { deletedCollection, type DeletedRecord } from '../../applicant/deleted';
import { presentEvaluation } from '../../applicant/present';
import { documentCollection, type DocumentRecord } from '../../documents/document';
import { SelfIdentifications } from '../../fairness/self-identifications';
import { noteCollection, readableBy, type NoteRecord } from '../../notes/note';
import { offerCollection, type OfferRecord } from '../../offers/offer';
import { scorecardCollection, type ScorecardRecord } from '../../scorecards/scorecard';
import { evaluationCollection, type EvaluationRecord } from '../../scoring/earlier-evaluations';
import { activityCollection, type ActivityRecord } from '../../timeline/activity';
import { runCollection, type RunRecord } from '../../workflows/run';
import { Fates } from '../fates';
import { addressesOf, applicantIdsOf, type Person } from '../people';
import { requestCollection, type RequestRecord } from '../request';
import type { Dossier, HeldApplication } from './dossier';

const { messagesHeld } = calls.notifications;

@Injectable()
export class Gathering {
  constructor(
    @InjectConnection() private readonly connection: Connection,
    private readonly identifications: SelfIdentifications,
    private readonly fates: Fates,
    private readonly rpc: Rpc,
  ) {}

  /** With `adminId`, only what that admin may see. Evaluations are in the context's language. */
  async of(person: Person, adminId?: string): Promise<Dossier> {
    const applicantIds = applicantIdsOf([person]);
    const applications: HeldApplication[] = [];
    for (const applicantId of applicantIds) applications.push(await this.application(applicantId, adminId));
    return {
      company: (await this.rpc.ask(calls.auth.currentCompany, {})).name,
      madeAt: new Date().toISOString(),
      isPartial: adminId !== undefined,
      erasesAt: await this.fates.dateFor(person),
      applications,
      otherMail: await this.messages({ addresses: addressesOf([person]) }),
      requests: await this.model<RequestRecord>(requestCollection)
        .find({ applicantId: { $in: applicantIds } })
        .select('-_id kind state receivedAt reason')
        .lean(),
    };
  }

  private async application(applicantId: string, adminId?: string): Promise<HeldApplication> {
    const applicant = found(
      (await this.model<ApplicantRecord>(applicantCollection).findById(applicantId).lean()) ??
        (await this.model<DeletedRecord>(deletedCollection).findById(applicantId).lean())?.record,
      'APPLICANT_NOT_FOUND',
    );
    const {
      jobTitle,
      source,
      tags,
      status,
      stage,
      history,
      rulings,
      resume,
      evaluation,
      evaluationBasis: basis,
    } = applicant;
    const theirs = <T>(
      collection: Collection,
      fields: string,
      order: string,
      filter: object = {},
    ): Promise<T[]> =>
      this.model(collection)
        .find({ applicantId, ...filter })
        .select(`-_id ${fields}`)
        .sort(order)
        .lean<T[]>();

    const earlier = await theirs<EvaluationRecord>(evaluationCollection, 'evaluation basis', '-basis.at');
    const further = await theirs<SubmissionRecord>(submissionCollection, '-companyId', '-submittedAt');
    const submitted = adminId ? { $or: [{ submittedAt: { $ne: null } }, { 'by.userId': adminId }] } : {};
    // A merge that was undone names somebody else.
    const ownActivity = { kind: { $nin: ['merged', 'unmerged'] } };
    return {
      jobTitle,
      source,
      tags,
      status,
      stage,
      history,
      rulings,
      submissions: [applicant, ...further].map(submissionOf),
      reading: resume && {
        text: resume.text,
        personalInfo: resume.personalInfo,
        parsedData: resume.parsedData,
        hiddenText: resume.hiddenText,
      },
      selfIdentification: adminId
        ? undefined
        : (await this.identifications.of([applicantId])).get(applicantId),
      evaluations: [...(evaluation && basis ? [{ evaluation, basis }] : []), ...earlier].map((each) => ({
        ...presentEvaluation(each.evaluation),
        basis: each.basis,
      })),
      notes: await theirs<NoteRecord>(noteCollection, 'text by at', 'at', adminId ? readableBy(adminId) : {}),
      scorecards: await theirs<ScorecardRecord>(
        scorecardCollection,
        'stage by ratings answers recommendation comment savedAt',
        'savedAt',
        submitted,
      ),
      jobOffer: (await this.model<OfferRecord>(offerCollection).findById(applicantId).lean())?.offer,
      documents: (await theirs<DocumentRecord>(documentCollection, 'file', 'at')).map(({ file }) => file),
      activity: await theirs<ActivityRecord>(activityCollection, 'kind subject by at', 'at', ownActivity),
      workflowRuns: await theirs<RunRecord>(
        runCollection,
        'workflowName trigger verdict checks steps createdAt',
        'createdAt',
      ),
      ...(await this.rpc.ask(calls.interviews.meetingsHeld, { applicantId })),
      messages: await this.messages({ applicantId }),
      boards: await this.rpc.ask(calls.jobs.reportsHeld, { applicantId }),
    };
  }

  private async messages(of: InputOf<typeof messagesHeld>['of']): Promise<HeldMessage[]> {
    const all: HeldMessage[] = [];
    for (;;) {
      const page = await this.rpc.ask(messagesHeld, { of, after: all.at(-1)?._id ?? '' });
      if (page.length === 0) return all.sort((one, other) => one.at.localeCompare(other.at));
      all.push(...page);
    }
  }

  private model<T>({ name }: Collection): Model<T> {
    return this.connection.model<T>(name);
  }
}
