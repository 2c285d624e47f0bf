import { keysShownBy, phrasesOf, type Phrase } from '../language/concepts';
import type { Span } from '../language/sentences';

/** What one sentence, or one item of a list, says that the candidate has. */
export interface Claim {
  keys: Set<string>;
  /** `pending` is being studied for; `lapsed` was once held. */
  standing: 'held' | 'pending' | 'lapsed';
}

const LACK = '(?:experience|knowledge|exposure|background|familiarity|training|licen[sc]e|certifi\\w{1,7})';
/** From these words to the end of the clause, nothing is claimed. */
const DENIAL = new RegExp(
  [
    `\\b(?:no|without|lack(?:s|ing)?|little|zero|not have|n['’]t have)(?: [\\w+#.'’-]{1,20}){0,4} ${LACK}\\b`,
    "(?:\\bnever|\\bnot|n['’]t)(?: yet)? (?:used|worked|written|done|held|familiar|experienced|certified|licensed|trained|qualified|know)\\b",
    '\\bunfamiliar with|\\b(?:eager|keen|willing|hoping) to learn\\b',
    '\\b(?:sin experiencia|sans exp[eé]rience|keine \\w{0,12}(?:erfahrung|kenntnisse))',
  ].join('|'),
  'i',
);
/** In a line of work these describe clients and projects; elsewhere, what the writer has yet to do. */
const WISH =
  /\b(?:interested in|(?:eager|keen|hoping|hope|looking|want|plan|planning) to|seeking|aspiring|looking for)\b/i;
const DENIED_AFTERWARDS = /[:(–-] ?(?:no experience|none|never used)\)?\.?$/i;
const PENDING_AHEAD =
  /\b(?:studying|working towards?|currently learning|pursuing|preparing for the|enrolled in|candidate for)\b|^learning:/i;
const PENDING =
  /\b(?:in progress|pending|expected|anticipated|scheduled for|(?:CPA|CFA) candidate|exam candidate|eligible)\b/i;
const LAPSED = /\b(?:expired|lapsed|inactive|revoked|suspended)\b/i;
const EXPIRY = /\b(?:expires?|exp|expiry|expiration|valid (?:until|through|to))\b[^,;]{0,16}?(\d{4})/i;
/** "Assisted registered nurses" does not make the writer one. */
const OTHER_PEOPLE =
  /\b(?:assist\w{0,3}|support\w{0,3}|help\w{0,3}|under|alongside|with|to|supervision of|direction of)(?: (?:the|a|an|senior|licensed))? $/i;
const OCCUPATION = /nurs|journey|master|accountant/;
const CLAUSE_END = /;|\b(?:but|however|although|though)\b/gi;

function split(text: string, separator: RegExp): Span[] {
  const outsideBrackets = text.replace(/\([^()]{0,80}\)/g, (aside) => '_'.repeat(aside.length));
  const ends = [...Array.from(outsideBrackets.matchAll(separator), ({ index }) => index), text.length];
  return ends.map((end, index) => ({ start: ends[index - 1] ?? 0, end }));
}

function standingOf(text: string, now: Date): Claim['standing'] {
  if (LAPSED.test(text) || Number(EXPIRY.exec(text)?.[1]) < now.getUTCFullYear()) return 'lapsed';
  return PENDING.test(text) ? 'pending' : 'held';
}

/** How the words of a passage belong together. */
export type Form = 'work' | 'prose' | 'list' | 'entry';

function claimsOfClause(text: string, form: Form, now: Date): Claim[] {
  const denials = form === 'work' ? [DENIAL] : [DENIAL, WISH];
  const deniedFrom = Math.min(...denials.map((denial) => denial.exec(text)?.index ?? Infinity));
  const pendingFrom = PENDING_AHEAD.exec(text)?.index ?? Infinity;
  const isOwn = ({ tokens: [{ start }], concept }: Phrase): boolean =>
    start < deniedFrom &&
    !(
      concept?.credential &&
      OCCUPATION.test(concept.id) &&
      OTHER_PEOPLE.test(text.slice(Math.max(start - 30, 0), start))
    );
  const phrases = phrasesOf(text).filter(isOwn);
  const keysBetween = (from: number, to: number): Set<string> =>
    new Set(phrases.filter(({ tokens: [{ start }] }) => start >= from && start < to).flatMap(keysShownBy));

  const items = form === 'list' ? split(text, /[,|•·\t\n]/g) : [{ start: 0, end: text.length }];
  return items
    .filter(({ start, end }) => !DENIED_AFTERWARDS.test(text.slice(start, end)))
    .flatMap(({ start, end }): Claim[] => [
      {
        keys: keysBetween(start, Math.min(end, pendingFrom)),
        // In a line of work, "expired" and "pending" describe stock and invoices.
        standing: form === 'work' ? 'held' : standingOf(text.slice(start, Math.min(end, pendingFrom)), now),
      },
      { keys: keysBetween(Math.max(start, pendingFrom), end), standing: 'pending' },
    ])
    .filter(({ keys }) => keys.size > 0);
}

export const claimsOf = (text: string, form: Form, now: Date): Claim[] =>
  split(text, CLAUSE_END).flatMap(({ start, end }) => claimsOfClause(text.slice(start, end), form, now));
