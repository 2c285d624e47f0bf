import type { ApplicantRecord } from '../applicant/applicant';
import { PHONE_DIGITS, wordsOf } from '../search/words';

type Identified = Pick<ApplicantRecord, 'personalInfo' | 'resume' | 'namedByResume'>;

const FEWEST_PHONE_DIGITS = 7;
const SHINGLE_WORDS = 3;
/** Of the shorter resume's wording. A later version of a resume keeps most of the earlier one's. */
const SAME_RESUME = 0.6;

/** The one mailbox behind "Jo.Bloggs+jobs@googlemail.com" and "jobloggs@gmail.com". */
function mailboxOf(email: string): string {
  const [name = '', domain = ''] = email.toLowerCase().split('@');
  const [plain = ''] = name.split('+');
  return ['gmail.com', 'googlemail.com'].includes(domain)
    ? `${plain.replaceAll('.', '')}@gmail.com`
    : `${plain}@${domain}`;
}

/** Two applicants who share one of these may be one person. */
export function identityKeysOf({ personalInfo, resume, namedByResume }: Identified): string[] {
  // A resume may give other details than the form. An upload's were left out on purpose, if they differ.
  const given = namedByResume ? [personalInfo] : [personalInfo, resume?.personalInfo ?? {}];
  const name = wordsOf(personalInfo.firstName, personalInfo.lastName).sort().join(' ');
  const keys = given.flatMap(({ email, phone = '' }) => {
    const digits = phone.replace(/\D/g, '').slice(-PHONE_DIGITS);
    return [email && `email:${mailboxOf(email)}`, digits.length >= FEWEST_PHONE_DIGITS && `phone:${digits}`];
  });
  return [...new Set([...keys, name && `name:${name}`])].filter((key): key is string => Boolean(key));
}

function shinglesOf(text: string): Set<string> {
  const words = wordsOf(text);
  return new Set(
    words.slice(SHINGLE_WORDS - 1).map((_, index) => words.slice(index, index + SHINGLE_WORDS).join(' ')),
  );
}

export function areAlike(one: string, other: string): boolean {
  const [ours, theirs] = [shinglesOf(one), shinglesOf(other)];
  const shared = [...ours].filter((shingle) => theirs.has(shingle)).length;
  return shared > 0 && shared >= SAME_RESUME * Math.min(ours.size, theirs.size);
}
