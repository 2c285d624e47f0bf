import {
  events,
  PRIVACY_LINK_DAYS,
  type PrivacyMail,
  type PrivacyRequest,
  type RequestKind,
  type Signature,
} from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Refusal } from '@muster/server/runtime';
import { Performs, Tasks, type Task, type TaskKind } from '@muster/server/tasks';
import { MINUTE_MS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { z } from 'zod';
import { Mails } from './mails';
import { addDays, addMonths } from './months';
import { applicantIdsOf, People, presentApplication, type Application, type Person } from './people';
import { Policies, PRIVACY_TURN } from './policies';
import { requestCollection, UNANSWERED, type RequestRecord } from './request';

const reminder = {
  queue: 'remind-of-request',
  payload: z.object({ requestId: z.string(), dueAt: z.string() }),
  concurrency: 1,
} satisfies TaskKind;

const REMINDER_DAYS = 7;
/** Asking again within this time sends no second mail. */
const RESEND_MS = 10 * MINUTE_MS;

/** A candidate's requests, from the asking to the answer. Call what changes one in a transaction. */
@Injectable()
export class Requests {
  constructor(
    @InjectModel(requestCollection.name) private readonly records: Model<RequestRecord>,
    private readonly people: People,
    private readonly policies: Policies,
    private readonly mails: Mails,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
    private readonly outbox: Outbox,
  ) {}

  unanswered(people: Person[]): Promise<RequestRecord[]> {
    return this.records
      .find({ applicantId: { $in: applicantIdsOf(people) }, state: { $in: UNANSWERED } })
      .lean<RequestRecord[]>();
  }

  /** Everyone who awaits an answer. */
  async askers(): Promise<Person[]> {
    return this.people.ofApplicants(
      await this.records.distinct('applicantId', { state: { $in: UNANSWERED } }),
    );
  }

  /** With those that await the link in their mail. */
  async pending(person: Person, applicantId: string): Promise<RequestRecord[]> {
    const unconfirmed = await this.records.find({ applicantId, expiresAt: { $gt: new Date() } }).lean();
    const open = await this.unanswered([person]);
    return [...open, ...unconfirmed.filter(({ kind }) => !open.some((other) => other.kind === kind))];
  }

  /** Whoever has the page's link can ask, so it counts only once the owner of the address has confirmed it. */
  async ask(application: Omit<Application, 'isDeleted'>, kind: RequestKind): Promise<void> {
    const { _id: applicantId, personalInfo } = application;
    if (!personalInfo.email) throw new Refusal('NO_EMAIL_ADDRESS');
    await this.transactions.takeTurn(`requests of ${applicantId}`);
    const pending = await this.pending(await this.people.own(applicantId), applicantId);
    const earlier = pending.find((request) => request.kind === kind);
    if (earlier && (earlier.state !== 'unconfirmed' || Date.now() - earlier.receivedAt.getTime() < RESEND_MS))
      return;

    const now = new Date();
    const fields = { ...this.fieldsOf(application, kind, now), expiresAt: addDays(now, PRIVACY_LINK_DAYS) };
    // The link of the earlier mail still works, unless that went to another address.
    const _id = earlier?.email === fields.email ? earlier._id : undefined;
    if (earlier) await this.records.deleteOne({ _id: earlier._id });
    const request = await this.records.create({ ...fields, ...(_id && { _id }), state: 'unconfirmed' });
    await this.tell(request, `confirm-${kind}`, fields.expiresAt);
  }

  async confirm(requestId: string): Promise<void> {
    await this.transactions.takeTurn(PRIVACY_TURN);
    const request = await this.records
      .findOneAndUpdate(
        { _id: requestId, state: 'unconfirmed' },
        { state: 'open', $unset: { expiresAt: true } },
      )
      .lean();
    if (!request) return;
    await this.outbox.add(events.privacyRequestWaiting, { requestId }, 0);
    await this.watch(request);
  }

  /** For one that came by letter or mail, whose sender the admin has satisfied themselves of. */
  async record(
    person: Person,
    application: Application,
    kind: RequestKind,
    receivedAt: Date,
    recordedBy: Signature,
  ): Promise<RequestRecord> {
    await this.transactions.takeTurn(PRIVACY_TURN);
    const earlier = (await this.unanswered([person])).find((request) => request.kind === kind);
    if (earlier) return earlier;
    const request = await this.records.create({
      ...this.fieldsOf(application, kind, receivedAt),
      state: 'open',
      recordedBy,
    });
    await this.watch(request);
    return request.toObject();
  }

  /** Refuses unless it is still in the state in which it was read. */
  async advance(
    { _id, state, isExtended }: RequestRecord,
    changes: Partial<RequestRecord>,
  ): Promise<RequestRecord> {
    const request = await this.records
      .findOneAndUpdate({ _id, state, isExtended }, changes, { returnDocument: 'after' })
      .lean();
    if (!request) throw new Refusal('REQUEST_ANSWERED');
    if (changes.dueAt) await this.watch(request);
    else await this.outbox.add(events.privacyChanged, {}, 0);
    return request;
  }

  async tell(request: RequestRecord, kind: PrivacyMail['kind'], date?: Date): Promise<void> {
    const { _id: requestId, applicantId, email, language, reason } = request;
    if (email) await this.mails.owe({ kind, requestId, applicantId, email, language, reason, date });
  }

  /** Any erasure answers the person's request for one. Their other requests forget them. */
  async followErasure(applicantIds: string[], erasureId: string, answeredBy?: Signature): Promise<void> {
    const theirs = { applicantId: { $in: applicantIds } };
    await this.records.deleteMany({ ...theirs, state: 'unconfirmed' });
    await this.records.updateMany(
      { ...theirs, state: 'open', kind: 'erasure' },
      { state: 'working', erasureId, answeredBy, $unset: { applicantId: true, reason: true } },
    );
    await this.records.updateMany(theirs, { $unset: { applicantId: true, email: true, reason: true } });
  }

  /** Once every service has confirmed. The mail that says so is the last to hold the address. */
  async completeErasure(erasureId: string): Promise<void> {
    const answered = { state: 'working', erasureId } as const;
    for (const request of await this.records.find(answered).lean()) await this.tell(request, 'erased');
    await this.records.updateMany(answered, { state: 'done', closedAt: new Date(), $unset: { email: true } });
  }

  async presenter(requests: RequestRecord[]): Promise<(request: RequestRecord) => PrivacyRequest> {
    const people = await this.people.ofApplicants(requests.flatMap(({ applicantId }) => applicantId ?? []));
    const { hold } = await this.policies.current();
    const sentCopies = await this.records
      .find({
        applicantId: { $in: applicantIdsOf(people) },
        kind: 'copy',
        state: 'done',
        closedAt: { $gt: addDays(new Date(), -PRIVACY_LINK_DAYS) },
      })
      .sort('-closedAt')
      .lean();
    return (request) => {
      const isTheirs = ({ _id }: Application): boolean => _id === request.applicantId;
      const person = people.find(({ applications }) => applications.some(isTheirs));
      const application = person?.applications.find(isTheirs);
      const sentAt = sentCopies.find(({ applicantId }) =>
        person?.applications.some(({ _id }) => _id === applicantId),
      )?.closedAt;
      return {
        ...request,
        copyUntil: sentAt && addDays(sentAt, PRIVACY_LINK_DAYS).toISOString(),
        applicant: application ? presentApplication(application) : null,
        isHeld: person !== undefined && (hold !== undefined || person.holds.length > 0),
        receivedAt: request.receivedAt.toISOString(),
        dueAt: request.dueAt.toISOString(),
        closedAt: request.closedAt?.toISOString(),
      };
    };
  }

  @Performs(reminder)
  remind({ payload: { requestId, dueAt }, finish }: Task<typeof reminder>): Promise<void> {
    return finish(async () => {
      if (await this.records.exists({ _id: requestId, state: 'open', dueAt: new Date(dueAt) }))
        await this.outbox.add(events.privacyRequestWaiting, { requestId }, 0);
    });
  }

  private async watch({ _id: requestId, dueAt }: RequestRecord): Promise<void> {
    await this.tasks.schedule(
      reminder,
      { requestId, dueAt: dueAt.toISOString() },
      addDays(dueAt, -REMINDER_DAYS),
    );
    await this.outbox.add(events.privacyChanged, {}, 0);
  }

  private fieldsOf(
    { _id: applicantId, personalInfo: { email }, jobId, language }: Omit<Application, 'isDeleted'>,
    kind: RequestKind,
    receivedAt: Date,
  ): Pick<RequestRecord, 'kind' | 'applicantId' | 'jobId' | 'language' | 'receivedAt' | 'dueAt'> & {
    email: string;
  } {
    return { kind, applicantId, email, jobId, language, receivedAt, dueAt: addMonths(receivedAt, 1) };
  }
}
