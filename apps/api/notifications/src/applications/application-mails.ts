import { calls, events, type EventOf } from '@muster/contracts';
import { On } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { Performs, Tasks, type Task, type TaskKind } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Mailer } from '../mail/mailer';
import { wordingIn } from '../mail/wording';

const receiptMail = {
  queue: 'mail-receipt',
  payload: z.object({ applicantId: z.string() }),
  concurrency: 4,
} satisfies TaskKind;

@Injectable()
export class ApplicationMails {
  constructor(
    private readonly tasks: Tasks,
    private readonly mailer: Mailer,
    private readonly rpc: Rpc,
  ) {}

  @On(events.applicantSubmitted, 'mail-receipt')
  async oweReceipt({
    data: { applicantId },
    origin,
  }: EventOf<typeof events.applicantSubmitted>): Promise<void> {
    // Someone whose resume a recruiter uploaded has not applied.
    if (origin === 'form') await this.tasks.schedule(receiptMail, { applicantId });
  }

  @Performs(receiptMail)
  async sendReceipt({ id, payload }: Task<typeof receiptMail>): Promise<void> {
    const [applicant, { name: companyName }] = await Promise.all([
      this.rpc.ask(calls.applicants.findApplicant, payload),
      this.rpc.ask(calls.auth.currentCompany, {}),
    ]);
    if (!applicant) return;

    const { language, statusLink } = applicant;
    const t = wordingIn(language, { companyName, jobTitle: applicant.position.title });
    await this.mailer.send(id, {
      language,
      companyName,
      to: applicant.personalInfo,
      subject: t('applicationReceived.subject'),
      body: t('applicationReceived.body'),
      button: { label: t('applicationReceived.button'), url: statusLink },
      closing: t('applicationReceived.next'),
    });
  }
}
