import { calls, events, type EventOf } from '@muster/contracts';
import { On } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { settings } from '@muster/server/runtime';
import { Performs, Tasks, type Task, type TaskKind } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { nameOnOneLine } from '../mail/letter';
import { Mailer } from '../mail/mailer';
import { wordingIn } from '../mail/wording';

const { findMention } = calls.applicants;

const mentionMail = {
  queue: 'mail-mention',
  sends: true,
  payload: findMention.input,
  concurrency: 2,
} satisfies TaskKind;

@Injectable()
export class MentionMails {
  constructor(
    private readonly tasks: Tasks,
    private readonly mailer: Mailer,
    private readonly rpc: Rpc,
  ) {}

  @On(events.memberMentioned, 'mail-mention')
  owe({ data: { noteId, userId } }: EventOf<typeof events.memberMentioned>): Promise<void> {
    return this.tasks.schedule(mentionMail, { noteId, userId });
  }

  @Performs(mentionMail)
  async send({ id, payload }: Task<typeof mentionMail>): Promise<void> {
    const [mention, member] = await Promise.all([
      this.rpc.ask(findMention, payload),
      this.rpc.ask(calls.auth.findMember, { userId: payload.userId }),
    ]);
    if (!mention || !member) return;

    const { applicant, author, text } = mention;
    const { language } = member.preferences;
    const t = wordingIn(language, { author, applicantName: nameOnOneLine(applicant.personalInfo) });
    await this.mailer.send(id, {
      language,
      to: member,
      subject: t('mention.subject'),
      body: t('mention.body'),
      details: [
        [t('details.job'), applicant.position.title],
        [t('mention.note'), text],
      ],
      button: {
        label: t('openApplicant'),
        url: `${settings().PUBLIC_URL}/applicants/${applicant._id}#activity`,
      },
    });
  }
}
