import type { Language, Notification, NotificationEntry, Subscriber } from '@muster/contracts';
import { settings } from '@muster/server/runtime';
import type { Letter } from '../mail/letter';
import type { Block } from '../mail/sheet';
import { wordingIn } from '../mail/wording';
import type { Batch } from './batches';

export const totalOf = ({ notifications, leftOut }: Batch): number =>
  notifications.reduce((sum, { count }) => sum + count, leftOut);

/** A mail of several links to the app's first page, where the bell is. */
export const addressOf = ({ notifications: [first, second] }: Batch): string =>
  settings().PUBLIC_URL + (second ? '/dashboard' : first.link);

export function headlineOf(
  { kind, count, entries: [entry], jobTitle, status }: Notification,
  language: Language,
): string {
  const t = wordingIn(language);
  const headline = t(`news.${kind}.${count === 1 ? 'one' : 'many'}`, {
    total: count.toLocaleString(language),
    name: entry?.applicantName ?? '',
    author: entry?.author ?? '',
    status: status ? t(`news.statuses.${status}`) : '',
  });
  return jobTitle ? `${headline} (${jobTitle})` : headline;
}

function lineOf(
  { applicantName, startTime, excerpt }: NotificationEntry,
  { language, timezone }: Subscriber['choices']['preferences'],
): string {
  const format = new Intl.DateTimeFormat(language, {
    dateStyle: 'full',
    timeStyle: 'short',
    timeZone: timezone,
  });
  const detail = startTime
    ? `${format.format(new Date(startTime))} (${timezone.replaceAll('_', ' ')})`
    : excerpt;
  return detail ? `${applicantName}: ${detail}` : applicantName;
}

export function newsLetter(batch: Batch, isDigest: boolean): Letter {
  const { member, notifications, leftOut } = batch;
  const { preferences, email } = member.choices;
  const { language } = preferences;
  const t = wordingIn(language);
  const more = (count: number): string[] =>
    count > 0 ? [t('news.more', { total: count.toLocaleString(language) })] : [];
  const [first, second] = notifications;

  const blockOf = (notification: Notification): Block => {
    const { count, entries, link } = notification;
    const isSaidByHeadline = count === 1 && !entries[0]?.startTime && !entries[0]?.excerpt;
    const lines =
      entries.length === 0 || isSaidByHeadline
        ? []
        : [...entries.map((entry) => lineOf(entry, preferences)), ...more(count - entries.length)];
    const title = headlineOf(notification, language);
    return {
      type: 'content',
      title,
      content: lines.join('\n'),
      link: second && settings().PUBLIC_URL + link,
    };
  };

  const period = email.frequency === 'weekly' ? 'weekly' : 'daily';
  const total = totalOf(batch).toLocaleString(language);
  const promptSubject = second ? t('news.subject', { total }) : headlineOf(first, language);
  return {
    language,
    to: member,
    subject: isDigest ? t(`news.${period}.subject`) : promptSubject,
    body: t(isDigest ? `news.${period}.body` : 'news.body'),
    blocks: [
      ...notifications.map(blockOf),
      ...more(leftOut).map((content): Block => ({ type: 'content', content })),
    ],
    button: { label: t('news.button'), url: addressOf(batch) },
    closing: t('news.closing', { link: `${settings().PUBLIC_URL}/settings` }),
  };
}
