import { counter, log, settings, traced } from '@muster/server/runtime';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { createTransport } from 'nodemailer';
import { asHtml } from './as-html';
import { asText } from './as-text';
import { nameOnOneLine, oneLine, sheetOf, type Invitation, type Letter, type Person } from './letter';
import type { Sheet } from './sheet';
import { smtpFailureOf } from './smtp-failure';

export interface Envelope {
  /** The same on every attempt, so that a mail sent twice across a crash is shown once. */
  messageId: string;
  to: Person;
  replyTo?: Person;
  inReplyTo?: string;
  references?: string[];
  /** A person wrote it. */
  isPersonal?: boolean;
  invitation?: Invitation;
  attachments?: { filename: string; content: Buffer }[];
}

export const messageIdOf = (name: string): string => `<${name}@${settings().MAIL_FROM.split('@').at(-1)}>`;

/** By it, Muster knows a mail of its own that reaches its mailbox. */
export const OWN_MAIL_HEADER = 'x-muster-mail';

const mails = counter('muster_mail_total', 'Attempts to hand a mail to the mail server', ['outcome']);
// From 0, so that the first failure is an increase.
for (const outcome of ['sent', 'refused', 'deferred', 'server-down']) mails.inc({ outcome }, 0);

const mailbox = (person: Person): { name: string; address: string } => ({
  name: nameOnOneLine(person),
  address: person.email,
});

@Injectable()
export class Mailer implements OnApplicationShutdown {
  private readonly transport = createTransport({
    url: settings().SMTP_URL,
    connectionTimeout: 10_000,
    socketTimeout: 30_000,
    disableFileAccess: true,
    disableUrlAccess: true,
  });

  /** For a task, whose id it takes. It throws unless trying again would be of no use. */
  send(taskId: string, letter: Letter): Promise<void> {
    return this.sendSheet(taskId, sheetOf(letter), letter);
  }

  async sendSheet(taskId: string, sheet: Sheet, envelope: Omit<Envelope, 'messageId'>): Promise<void> {
    try {
      await this.transmit(sheet, { ...envelope, messageId: messageIdOf(taskId) });
    } catch (error) {
      if (smtpFailureOf(error).code !== 'refused') throw error;
      log.error({ err: error, taskId }, 'The mail server refused a mail for good');
    }
  }

  /** Resolves once the server has accepted the mail. */
  async transmit(sheet: Sheet, envelope: Envelope): Promise<void> {
    try {
      await traced('smtp send', 'CLIENT', () => this.handOver(sheet, envelope));
      mails.inc({ outcome: 'sent' });
    } catch (error) {
      mails.inc({ outcome: smtpFailureOf(error).code });
      throw error;
    }
  }

  onApplicationShutdown(): void {
    this.transport.close();
  }

  private async handOver(sheet: Sheet, envelope: Envelope): Promise<void> {
    const { messageId, to, replyTo, inReplyTo, references, isPersonal, invitation, attachments } = envelope;
    await this.transport.sendMail({
      messageId,
      from: { name: oneLine(sheet.sender), address: settings().MAIL_FROM },
      to: mailbox(to),
      replyTo: replyTo && mailbox(replyTo),
      inReplyTo,
      references,
      subject: oneLine(sheet.subject),
      headers: {
        [OWN_MAIL_HEADER]: '1',
        ...(!isPersonal && {
          'Auto-Submitted': 'auto-generated',
          'X-Auto-Response-Suppress': 'OOF, AutoReply',
        }),
      },
      text: asText(sheet),
      html: asHtml(sheet),
      icalEvent: invitation && { ...invitation, filename: 'invite.ics' },
      attachments,
    });
  }
}
