import { calls, needsInvitation, type Draft, type Signature } from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { found, refusalAt } from '@muster/server/runtime';
import { DAY_MS, MINUTE_MS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { nameOnOneLine } from '../mail/letter';
import { Templates } from '../templates/templates';
import type { MailDraft } from './draft';

const YEAR_MS = 366 * DAY_MS;
/** For a slow form or a wrong clock. */
const GRACE_MS = 5 * MINUTE_MS;

/** Nothing, for now. */
export function sendingTime(sendAt: string | undefined): Date | undefined {
  if (!sendAt) return undefined;
  const wait = Date.parse(sendAt) - Date.now();
  if (wait < -GRACE_MS) throw refusalAt('sendAt', 'This time has passed');
  if (wait > YEAR_MS) throw refusalAt('sendAt', 'A mail can wait for a year at most');
  return wait > 0 ? new Date(sendAt) : undefined;
}

export function refuseBlank({ template, content }: Draft, attachmentIds: string[]): void {
  if (template === 'message' && !content && attachmentIds.length === 0)
    throw refusalAt('content', 'Please write a message');
}

/** Turns what a member wrote into a draft. */
@Injectable()
export class Drafts {
  constructor(
    private readonly templates: Templates,
    private readonly rpc: Rpc,
  ) {}

  async by(
    userId: string,
    { template, subject, content }: Draft,
  ): Promise<{ draft: MailDraft; author: Signature }> {
    if (needsInvitation(template))
      throw refusalAt('template', `The template “${template}” goes only with a calendar invitation`);
    const wordings = await this.templates.wordingsOf(template);
    const { firstName, lastName, email } = found(
      await this.rpc.ask(calls.auth.findMember, { userId }),
      'UNAUTHENTICATED',
    );
    const replyTo = { firstName, lastName, email };
    const name = nameOnOneLine(replyTo);
    return {
      draft: {
        template,
        wordings,
        subject,
        content: content || undefined,
        replyTo,
        values: { senderName: name },
      },
      author: { userId, name },
    };
  }
}
