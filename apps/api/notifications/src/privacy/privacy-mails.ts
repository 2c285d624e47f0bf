import { calls, events, type EventOf, type PrivacyMail } from '@muster/contracts';
import { On } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { Performs, Tasks, type Task, type TaskKind } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { invitationOf } from '../interviews/invitation';
import { Mailer } from '../mail/mailer';
import type { Block, Sheet } from '../mail/sheet';
import { formatSpan, wordingIn } from '../mail/wording';
import { Gate } from '../outgoing/gate';

const { findPrivacyMail, privacyMailSent } = calls.applicants;

const candidateMail = {
  queue: 'mail-privacy',
  sends: true,
  payload: findPrivacyMail.input,
  concurrency: 2,
} satisfies TaskKind;
const cancellationMail = {
  queue: 'mail-erased-interview',
  sends: true,
  payload: events.interviewErased.data.omit({ userIds: true }).extend({ userId: z.string() }),
  concurrency: 2,
} satisfies TaskKind;

/** In the company's name, but no template: what the law has these say is not the company's to reword. */
function sheetOf({ kind, language, companyName, branding, link, date, reason }: PrivacyMail): Sheet {
  const day = date
    ? new Intl.DateTimeFormat(language, { dateStyle: 'long', timeZone: 'UTC' }).format(new Date(date))
    : '';
  const t = wordingIn(language, { companyName, date: day });
  const givesReason = kind === 'extended' || kind === 'declined';
  const blocks: (Block | false)[] = [
    { type: 'greeting', content: t('greetingWithoutName') },
    { type: 'content', content: t(`privacy.${kind}.body`) },
    givesReason && { type: 'content', title: t('privacy.reason'), content: reason },
    !givesReason && kind !== 'erased' && { type: 'button', content: t(`privacy.${kind}.button`), link },
    { type: 'closing', content: t(`privacy.${kind}.closing`) },
  ];
  return {
    language,
    sender: companyName,
    branding,
    subject: t(`privacy.${kind}.subject`),
    blocks: blocks.filter((block) => block !== false),
  };
}

@Injectable()
export class PrivacyMails {
  constructor(
    private readonly tasks: Tasks,
    private readonly mailer: Mailer,
    private readonly gate: Gate,
    private readonly rpc: Rpc,
  ) {}

  @On(events.privacyMailOwed, 'mail-privacy')
  owe({ data }: EventOf<typeof events.privacyMailOwed>): Promise<void> {
    return this.tasks.schedule(candidateMail, data);
  }

  @On(events.interviewErased, 'mail-erased-interview')
  async oweCancellations({
    data: { userIds, ...interview },
  }: EventOf<typeof events.interviewErased>): Promise<void> {
    for (const userId of userIds) await this.tasks.schedule(cancellationMail, { ...interview, userId });
  }

  @Performs(candidateMail)
  async send({ id, payload, attempt, finish }: Task<typeof candidateMail>): Promise<void> {
    const mail = await this.rpc.ask(findPrivacyMail, payload);
    if (!mail) return;
    const later = await this.gate.closedUntil({ attempt, isBulk: mail.kind === 'renewal' });
    if (later) return finish(() => this.tasks.schedule(candidateMail, payload, later));
    await this.mailer.sendSheet(id, sheetOf(mail), {
      to: { firstName: '', lastName: '', email: mail.email },
    });
    await this.rpc.ask(privacyMailSent, payload);
  }

  /** It names nobody, and takes the entry that does out of the member's calendar. */
  @Performs(cancellationMail)
  async cancel({ id, payload }: Task<typeof cancellationMail>): Promise<void> {
    const { userId, interviewId, sequence, startTime, endTime } = payload;
    const member = await this.rpc.ask(calls.auth.findMember, { userId });
    if (!member) return;
    const { name: companyName } = await this.rpc.ask(calls.auth.currentCompany, {});
    const { language, timezone } = member.preferences;
    const t = wordingIn(language);
    const [subject, body] = [t('privacy.interview.subject'), t('privacy.interview.body')];
    await this.mailer.send(id, {
      language,
      to: member,
      subject,
      body,
      details: [[t('details.when'), formatSpan(startTime, endTime, language, timezone)]],
      invitation: invitationOf({
        interviewId,
        sequence,
        revision: { startTime, endTime, location: '', at: new Date().toISOString() },
        isCancelled: true,
        companyName,
        summary: subject,
        description: body,
        attendees: [member],
      }),
    });
  }
}
