import { log, settings } from '@muster/server/runtime';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { createTransport } from 'nodemailer';
import { asHtml, asText } from './layout';
import { fullName, oneLine, senderOf, type Letter, type Person } from './letter';

const mailbox = (person: Person): { name: string; address: string } => ({
  name: fullName(person),
  address: person.email,
});

/** The server will never take this recipient. Any other failure, a wrong password included, may be mended. */
function isUndeliverable(error: unknown): boolean {
  const { command, responseCode = 0 } = error as { command?: string; responseCode?: number };
  // 530 asks for a sign-in and 554 often refuses to relay: faults of the settings, not of the address.
  return command === 'RCPT TO' && [501, 550, 551, 553].includes(responseCode);
}

@Injectable()
export class Mailer implements OnApplicationShutdown {
  private readonly transport = createTransport({
    url: settings().SMTP_URL,
    connectionTimeout: 10_000,
    socketTimeout: 30_000,
    disableFileAccess: true,
    disableUrlAccess: true,
  });

  /** `id` must be the same on every attempt, so that a mail sent twice across a crash is shown once. */
  async send(id: string, letter: Letter): Promise<void> {
    const { MAIL_FROM } = settings();
    try {
      await this.transport.sendMail({
        messageId: `<${id}@${MAIL_FROM.split('@').at(-1)}>`,
        from: { name: oneLine(senderOf(letter)), address: MAIL_FROM },
        to: mailbox(letter.to),
        replyTo: letter.replyTo && mailbox(letter.replyTo),
        subject: oneLine(letter.subject),
        headers: { 'Auto-Submitted': 'auto-generated' },
        text: asText(letter),
        html: asHtml(letter),
        icalEvent: letter.invitation && { ...letter.invitation, filename: 'invite.ics' },
      });
    } catch (error) {
      if (!isUndeliverable(error)) throw error;
      log.error({ err: error, taskId: id }, 'The mail server refused the recipient');
    }
  }

  onApplicationShutdown(): void {
    this.transport.close();
  }
}
