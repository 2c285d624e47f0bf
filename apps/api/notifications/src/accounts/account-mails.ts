import { calls, events, type EventOf } from '@muster/contracts';
import { On } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { Performs, Tasks, type Task, type TaskKind } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { Mailer } from '../mail/mailer';
import { Gate } from '../outgoing/gate';
import { invitationLetter, noticeLetter } from './account-letters';

const { findNotice, findInvitation } = calls.auth;

const noticeMail = {
  queue: 'mail-notice',
  sends: true,
  payload: findNotice.input,
  concurrency: 2,
} satisfies TaskKind;
const invitationMail = {
  queue: 'mail-invitation',
  sends: true,
  payload: findInvitation.input,
  concurrency: 2,
} satisfies TaskKind;

/** Links are asked for at the moment of sending, so that no event, queue or task ever holds one. */
@Injectable()
export class AccountMails {
  constructor(
    private readonly tasks: Tasks,
    private readonly mailer: Mailer,
    private readonly gate: Gate,
    private readonly rpc: Rpc,
  ) {}

  @On(events.noticeOwed, 'mail-notice')
  oweNotice({ data }: EventOf<typeof events.noticeOwed>): Promise<void> {
    return this.tasks.schedule(noticeMail, data);
  }

  @On(events.invitationSent, 'mail-invitation')
  oweInvitation({ data }: EventOf<typeof events.invitationSent>): Promise<void> {
    return this.tasks.schedule(invitationMail, data);
  }

  @Performs(noticeMail)
  async sendNotice({ id, payload }: Task<typeof noticeMail>): Promise<void> {
    const notice = await this.rpc.ask(findNotice, payload);
    if (notice) await this.mailer.send(id, noticeLetter(notice));
  }

  @Performs(invitationMail)
  async sendInvitation({ id, payload, attempt, finish }: Task<typeof invitationMail>): Promise<void> {
    const invitation = await this.rpc.ask(findInvitation, payload);
    if (!invitation) return;
    const later = await this.gate.closedUntil({ attempt, isBulk: false });
    if (later) return finish(() => this.tasks.schedule(invitationMail, payload, later));
    await this.mailer.send(id, invitationLetter(invitation));
  }
}
