import { detectFormat, RESUME_CONTENT_TYPES } from '@muster/resume/format';
import { LIMITS } from '@muster/contracts';
import { asAttachment, type NewFile } from '@muster/server/storage';
import type { MailFile } from './read-mail';

const RESUME = /(^|[^a-z])cv([^a-z]|$)|r[eé]sum[eé]|curr[ií]cul|lebenslauf|vitae/i;
const OTHER =
  /cover|letter|lettre|motivation|anschreiben|carta|certific|zeugnis|referen|transcript|diplom|portfolio/i;

const rankOf = (name: string): number => Number(RESUME.test(name.normalize())) * 2 - Number(OTHER.test(name));

/** The files that Muster can read as resumes, the likeliest first. */
export function resumesAmong(
  files: MailFile[],
): { resume: NewFile; from: MailFile; isOtherPaper: boolean }[] {
  return files
    .toSorted((one, other) => rankOf(other.name) - rankOf(one.name))
    .flatMap((from) => {
      const format = from.content.length <= LIMITS.resumeBytes && detectFormat(from.content);
      // A calendar file or a business card is text too.
      if (!format || (format === 'txt' && (!/\.txt$/i.test(from.name) || from.name === 'message.txt')))
        return [];
      const { name, content } = asAttachment(from.content, from.name);
      const resume: NewFile = {
        folder: 'resumes',
        content,
        name: `${name.replace(/\.\w{1,4}$/, '')}.${format}`,
        contentType: RESUME_CONTENT_TYPES[format],
      };
      return { resume, from, isOtherPaper: rankOf(from.name) < 0 };
    });
}

/** "Okafor, Amara" is how Outlook writes a name. */
export function personNamed(
  name: string,
  email: string,
): { firstName: string; lastName: string; email: string } {
  const [family = '', given] = name.split(/,\s*/, 2);
  const [firstName = '', ...rest] = (given ? `${given} ${family}` : family).trim().split(/\s+/);
  return { firstName: firstName || (email.split('@')[0] ?? ''), lastName: rest.join(' '), email };
}
