import { calls, isBuiltInTemplate, isTestSource, REQUIRED_VARIABLE } from '@muster/contracts';
import { acrossCompanies, Transactions } from '@muster/server/database';
import { Rpc } from '@muster/server/rpc';
import { asCompany, backoffMs, ifRefused, log, Loop } from '@muster/server/runtime';
import { FileStore } from '@muster/server/storage';
import { Performs, type Task } from '@muster/server/tasks';
import { DAY_MS, HOUR_MS } from '@muster/time';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Conversations } from '../conversations/conversations';
import { messageCollection, WAITING, type MessageRecord } from '../conversations/message';
import { Mailer, type Envelope } from '../mail/mailer';
import { replyAddressOf, signedMessageId } from '../mail/signed-names';
import { smtpFailureOf, type SmtpFailure } from '../mail/smtp-failure';
import { Composer, type Recipient } from './composer';
import { openDraft, type MailDraft } from './draft';
import { Gate, nextHour } from './gate';
import { Mailings } from './mailings';
import { bulkDelivery, delivery, isBulk, Outgoing, problem } from './outgoing';
import { Premises } from './premises';

const LONGEST_WAIT_MS = { 'server-down': 60_000, deferred: HOUR_MS };
const DEFERRAL_MS = 3 * DAY_MS;
const AWAITING_VERIFICATION = { status: 'held', 'problem.code': 'unverified' } as const;

type Outcome = [progress: Parameters<Outgoing['advance']>[1], tryAt?: Date];

const CALLED_OFF: Outcome = [{ status: 'cancelled', problem: problem('called-off') }];

function outcomeOf({ code, detail }: SmtpFailure, { delivery: sofar }: MessageRecord): Outcome {
  const deferredSince = sofar?.deferredSince ?? (code === 'deferred' ? new Date() : undefined);
  const hasHadItsTime = code === 'deferred' && Date.now() - Number(deferredSince) > DEFERRAL_MS;
  if (code === 'refused' || hasHadItsTime) return [{ status: 'failed', problem: problem('refused', detail) }];
  const failures = (sofar?.failures ?? 0) + 1;
  return [
    { status: 'queued', problem: problem(code, detail), delivery: { failures, deferredSince } },
    new Date(Date.now() + backoffMs(failures, LONGEST_WAIT_MS[code])),
  ];
}

/** Hands queued mail to the mail server. */
@Injectable()
export class Deliveries implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly releaser = new Loop('Releasing held mail', 5000, () => this.releaseVerified());

  constructor(
    @InjectModel(messageCollection.name) private readonly messages: Model<MessageRecord>,
    private readonly outgoing: Outgoing,
    private readonly conversations: Conversations,
    private readonly composer: Composer,
    private readonly premises: Premises,
    private readonly mailings: Mailings,
    private readonly gate: Gate,
    private readonly mailer: Mailer,
    private readonly files: FileStore,
    private readonly transactions: Transactions,
    private readonly rpc: Rpc,
  ) {}

  @Performs(delivery)
  async deliver({ payload: { messageId, turn }, isDiscarded, finish }: Task<typeof delivery>): Promise<void> {
    const own = { _id: messageId, 'delivery.turn': turn, status: { $in: WAITING } };
    const message = await this.messages.findOne(own).lean();
    const outcome = message && (isDiscarded ? CALLED_OFF : await this.attempt(message, own));
    if (!outcome) return;
    await finish(async () => {
      const current = await this.messages.findOne(own).lean();
      if (current) await this.outgoing.advance(current, ...outcome);
    });
  }

  @Performs(bulkDelivery)
  deliverInBulk(task: Task<typeof bulkDelivery>): Promise<void> {
    return this.deliver(task);
  }

  onApplicationBootstrap(): void {
    this.releaser.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.releaser.stop();
  }

  private async attempt(message: MessageRecord, own: object): Promise<Outcome | undefined> {
    const { _id, applicantId, origin, status } = message;
    if (message.mailingId && (await this.mailings.isCancelled(message.mailingId))) return CALLED_OFF;
    const draft = openDraft(message.draft ?? '', _id);
    const applicant = await this.recipientOf(applicantId, draft);
    const isUnwanted = origin === 'member' && (await this.conversations.isBlocked(applicantId));
    const isOvertaken =
      draft.template === 'rejection' && ['hired', 'withdrawn'].includes(applicant?.status.current ?? '');
    if (!applicant || isUnwanted || isOvertaken || !(await this.premises.hold(draft.premise, applicant)))
      return [{ status: 'cancelled', problem: problem('outdated') }];
    if (isTestSource(applicant.source)) return [{ status: 'cancelled', problem: problem('test-applicant') }];
    if (!applicant.personalInfo.email) return [{ status: 'failed', problem: problem('no-address') }];

    // A scheduled mail takes its place in the conversation when its time comes.
    const placed = status === 'scheduled' ? { createdAt: new Date() } : {};
    if (await this.gate.awaitsVerification())
      return [{ ...placed, status: 'held', problem: problem('unverified') }];
    const company = await this.rpc.ask(calls.auth.currentCompany, {});
    const { sheet, copy, missing } = await this.composer.compose(draft, applicant, company, _id);
    const isOffer =
      isBuiltInTemplate(draft.template) && REQUIRED_VARIABLE[draft.template] === 'schedulingLink';
    if (isOffer && missing.includes('schedulingLink'))
      return [{ status: 'failed', problem: problem('refused', 'No interview times are on offer') }];
    const envelope = await this.envelopeOf(message, draft, applicant, company.name).catch(
      ifRefused('NOT_FOUND', () => undefined),
    );
    if (!envelope)
      return [{ status: 'failed', problem: problem('refused', 'An attachment is no longer stored') }];
    if (!message.delivery?.isCounted && !(await this.gate.admits({ isBulk: isBulk(message) })))
      return [{ ...placed, status: 'held', problem: problem('cap') }, nextHour()];

    const claim = await this.messages.updateOne(own, {
      'delivery.isLeaving': true,
      'delivery.isCounted': true,
    });
    if (claim.matchedCount === 0) return undefined;
    const tried = { ...placed, ...copy, address: envelope.to.email };
    try {
      await this.mailer.transmit(sheet, envelope);
      return [{ ...tried, status: 'sent', problem: undefined, sentAt: new Date() }];
    } catch (error) {
      const failure = smtpFailureOf(error);
      // Not the error itself, whose text may name the candidate.
      const { code, responseCode } = error as { code?: string; responseCode?: number };
      log.warn({ messageId: _id, code, responseCode }, `A mail did not leave: ${failure.code}`);
      const [progress, tryAt] = outcomeOf(failure, message);
      return [{ ...tried, ...progress }, tryAt];
    }
  }

  private async recipientOf(applicantId: string, { invitation }: MailDraft): Promise<Recipient | null> {
    const applicant = await this.rpc.ask(calls.applicants.findApplicant, { applicantId });
    if (applicant || invitation?.method !== 'CANCEL') return applicant;
    return this.rpc.ask(calls.applicants.findDeletedApplicant, { applicantId });
  }

  private async envelopeOf(
    { _id, applicantId, origin, attachments, delivery: sofar }: MessageRecord,
    { replyTo, invitation, continues }: MailDraft,
    { personalInfo }: Recipient,
    companyName: string,
  ): Promise<Envelope> {
    const address = replyAddressOf(_id);
    const answered = continues
      ? await this.messages.findOne({ applicantId, origin: 'mail' }).sort('-createdAt').lean()
      : null;
    const inReplyTo = answered?.internetId;
    return {
      messageId: signedMessageId(_id, sofar?.round ?? 0),
      to: personalInfo,
      replyTo: address ? { firstName: companyName, lastName: '', email: address } : replyTo,
      inReplyTo,
      // Some providers replace the Message-ID, but a reply carries the references on.
      references: [signedMessageId(_id, 'thread'), ...(inReplyTo ? [inReplyTo] : [])],
      isPersonal: origin === 'member',
      invitation,
      attachments: await Promise.all(
        attachments.map(async ({ file }) => ({
          filename: file.name,
          content: await this.files.read(file.key),
        })),
      ),
    };
  }

  private async releaseVerified(): Promise<void> {
    const companyIds = await acrossCompanies(() =>
      this.messages.distinct('companyId', AWAITING_VERIFICATION),
    );
    for (const companyId of companyIds)
      await asCompany(companyId, async () => {
        if (await this.gate.awaitsVerification()) return;
        for (const { _id } of await this.messages
          .find(AWAITING_VERIFICATION)
          .sort('_id')
          .limit(500)
          .select('_id')
          .lean())
          await this.transactions.run(async () => {
            const held = await this.messages.findOne({ _id, ...AWAITING_VERIFICATION }).lean();
            if (held) await this.outgoing.advance(held, { status: 'queued', problem: undefined }, new Date());
          });
      });
  }
}
