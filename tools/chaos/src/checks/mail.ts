import { groupBy } from '@muster/server/runtime';
import type { Struck } from '../faults';
import { WORKFLOWS, type Outcome } from '../ledger';
import type { Mail } from '../observing';
import { casesOf, fits, type Evidence } from './evidence';

/** The time that a sender has to record an accepted mail, not counting the time that other faults held it up. */
const RECORDING_MS = 3000;
/** The mail server may finish storing a mail after its sender has died. */
const STORING_MS = 1000;

/** Each mail that a case calls for, by its address and the start of its subject. */
function* owedMails(
  evidence: Evidence,
): Generator<[to: string, subject: string, outcome: Outcome | undefined]> {
  for (const { sent, stored, interviews } of casesOf(evidence)) {
    const applied = stored.length > 0 ? 'acknowledged' : undefined;
    const booked = interviews.length > 0 ? 'acknowledged' : undefined;
    const ifApplied = sent.outcome === 'unsure' ? applied : sent.outcome;
    const ifBooked = sent.booking?.outcome === 'unsure' ? booked : sent.booking?.outcome;
    yield [sent.email, 'Application received', ifApplied];
    yield [sent.email, WORKFLOWS.on_application.subject, ifApplied];
    yield [sent.email, 'Choose a time', sent.offer];
    yield [sent.email, 'Interview confirmed', ifBooked];
    yield [sent.email, WORKFLOWS.on_interview.subject, ifBooked];
    yield [evidence.ledger.interviewerEmail, `Interview booked: ${sent.name},`, ifBooked];
  }
}

function isExcused(first: Mail, repeat: Mail, struck: Struck[]): boolean {
  const heldUpMs = (end: number): number =>
    struck.reduce(
      (sum, { from, until }) => sum + Math.max(0, Math.min(until, end) - Math.max(from, first.acceptedAt)),
      0,
    );
  return struck.some(
    ({ kind, target, from: killedAt }) =>
      kind === 'kill' &&
      target === 'notifications' &&
      killedAt > first.acceptedAt - STORING_MS &&
      killedAt < repeat.acceptedAt &&
      killedAt - first.acceptedAt - heldUpMs(killedAt) < RECORDING_MS,
  );
}

export function* checkMail(evidence: Evidence): Generator<string> {
  const mails = evidence.observed.mails.toSorted((one, other) => one.acceptedAt - other.acceptedAt);
  const inboxes = groupBy(mails, ({ to }) => to);
  for (const [to, subject, outcome] of owedMails(evidence)) {
    const copies = inboxes.get(to)?.filter((mail) => mail.subject.startsWith(subject)) ?? [];
    const { size } = new Set(copies.map(({ messageId }) => messageId));
    if (size === 0 && outcome === 'acknowledged') yield `"${subject}" never reached ${to}`;
    else if (size > 1) yield `"${subject}" reached ${to} under ${size} Message-IDs`;
    else if (!fits(size, outcome)) yield `"${subject}" reached ${to}, but was not owed`;
  }

  for (const copies of groupBy(mails, ({ messageId }) => messageId).values())
    for (const [index, repeat] of copies.entries()) {
      const first = copies[index - 1];
      if (first && !isExcused(first, repeat, evidence.struck))
        yield `"${first.subject}" reached ${first.to} again, though its sender had not died after ${new Date(first.acceptedAt).toISOString()}`;
    }
}
