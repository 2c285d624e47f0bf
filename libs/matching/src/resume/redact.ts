import type { ResumeContact } from '@muster/contracts';
import { HIDDEN } from './hidden';

const hide = (text: string): string => HIDDEN.repeat(text.length);
const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

const ADDRESS = /@\S+\.|^\(?(?:https?:|www\.)|\.(?:com|org|io|dev|me)\//i;
const PERSONAL_DETAIL =
  /^(?:• )?(?:date of birth|birth ?date|born|dob|age|gender|sex|nationality|marital status|religion|address|e-?mail|phone|tel|mobile)\b ?:/i;
/** A longer line is a paragraph that happens to hold a contact detail. */
const MAX_CONTACT_LINE = 200;

/** Hides who the candidate is. A name is hidden only in full, so that Ruby Chen keeps her Ruby. */
export function redact(text: string, { firstName, lastName, email, phone, location }: ResumeContact): string {
  const details = [email, phone].flatMap((detail) => detail || []);
  const lines = text.split('\n').map((line) => {
    const isContact = details.some((detail) => line.includes(detail)) || PERSONAL_DETAIL.test(line);
    if (isContact && line.length <= MAX_CONTACT_LINE) return hide(line);
    const isHome =
      location &&
      line.endsWith(location) &&
      /^(?:• )?(?:\d[^\t|]{0,60})?$/.test(line.slice(0, -location.length));
    if (isHome) return hide(line);
    return details
      .reduce((rest, detail) => rest.replaceAll(detail, hide), line)
      .replace(/\S+/g, (word) => (word.length > 300 || ADDRESS.test(word) ? hide(word) : word));
  });

  const names = `${firstName ?? ''} ${lastName ?? ''}`.split(' ').filter(Boolean).map(literal);
  if (names.length === 0) return lines.join('\n');
  const fullName = `(?<![\\p{L}\\p{N}])${names.join('\\s(?:[("“][^\\s]{1,20}\\s)?')}(?![\\p{L}\\p{N}])`;
  const firstMention = new RegExp(fullName, 'iu');
  // The name may open a contact line that is already hidden; a lone name's later mentions are other words.
  if (names.length > 1) return lines.join('\n').replace(new RegExp(fullName, 'giu'), hide);
  const mention = firstMention.exec(text);
  const redacted = lines.join('\n');
  if (!mention) return redacted;
  return (
    redacted.slice(0, mention.index) + hide(mention[0]) + redacted.slice(mention.index + mention[0].length)
  );
}
