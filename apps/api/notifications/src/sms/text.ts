import { parsePhoneNumberFromString } from 'libphonenumber-js/mobile';
import type { Batch } from '../digests/batches';
import { addressOf, headlineOf, totalOf } from '../digests/news-letter';
import { wordingIn } from '../mail/wording';

const NAME_CHARACTERS = 32;

/** In E.164, if it has its country code and may be a mobile's. That keeps out premium-rate numbers too. */
export function mobileNumberOf(phone: string): string | undefined {
  const number = parsePhoneNumberFromString(phone.normalize('NFKC').replace(/^[\s(]*(\+|00)/, '+'));
  return number?.isValid() ? number.number : undefined;
}

/** Strangers choose names, so none may spell a link or a number to call, or make the text long and dear. */
const tame = (name: string): string =>
  [...name.replace(/[^\p{L}\p{M}'-]+/gu, ' ').trim()].slice(0, NAME_CHARACTERS).join('').trim();

export function textOf(batch: Batch): string {
  const [first, second] = batch.notifications;
  const { language } = batch.member.choices.preferences;
  const entries = first.entries.map((entry) => ({ ...entry, applicantName: tame(entry.applicantName) }));
  const news = second
    ? wordingIn(language)('news.updates', { total: totalOf(batch) })
    : headlineOf({ ...first, entries, jobTitle: tame(first.jobTitle ?? '') }, language);
  // One character outside the GSM alphabet more than halves what a segment holds.
  return `Muster: ${news} ${addressOf(batch)}`.replaceAll('’', "'").replace(/\s/g, ' ');
}
