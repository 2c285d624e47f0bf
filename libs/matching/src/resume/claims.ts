import type { Lexicon, Shown } from '../job/lexicon';
import type { Phrase } from '../language/concepts';
import { matchesOf } from '../language/matches';
import type { Span } from '../language/sentences';
import { isCredentialWord } from '../language/word-classes';
import {
  DENIAL,
  DENIED_AFTERWARDS,
  PENDING_AHEAD,
  PENDING_AHEAD_IN_WORK,
  standingOf,
  WISH,
  type Standing,
} from './standing';

/** What one sentence, or one item of a list, says that the candidate has of what the job cares about. */
export interface Claim {
  shown: Shown;
  /** Its words from the job's field of work. */
  topics: string[];
  standing: Standing;
  /** It speaks of a licence or a certificate. */
  certifies: boolean;
}

/** How the words of a passage belong together. */
export type Form = 'work' | 'prose' | 'list' | 'entry';

/** "Assisted registered nurses" does not make the writer one. */
const OTHER_PEOPLE =
  /\b(?:assist\w{0,3}|support\w{0,3}|help\w{0,3}|under|alongside|with|(?<!promoted )to|supervision of|direction of|recruit\w{0,3}|hir\w{1,3})(?: (?:the|a|an|senior|licensed))? $/i;
const CLAUSE_END = /;|\b(?:but|however|although|though|pero|aunque|mais|aber|jedoch|porém|però)\b/gi;
const ITEM_END = /[,|•·\t\n、，]/g;

function split(text: string, { start, end }: Span, separator: RegExp): Span[] {
  const part = text.slice(start, end);
  const outsideBrackets = part.includes('(')
    ? part.replace(/\([^()]{0,80}\)/g, (aside) => '_'.repeat(aside.length))
    : part;
  const ends = [...matchesOf(outsideBrackets, separator).map(({ index }) => start + index), end];
  return ends.map((to, index) => ({ start: ends[index - 1] ?? start, end: to }));
}

const within = (phrases: Phrase[], from: number, to: number): Phrase[] =>
  phrases.filter(({ tokens }) => tokens[0].start >= from && tokens[0].start < to);

const wordsOf = (phrases: Phrase[]): string =>
  phrases
    .map(({ tokens }) => (tokens.length === 1 ? tokens[0].word : tokens.map(({ word }) => word).join(' ')))
    .join(' ');

/** Where in the text the first of the patterns begins. */
function startOf(patterns: RegExp[], phrases: Phrase[], words: string): number {
  const index = Math.min(...patterns.map((pattern) => pattern.exec(words)?.index ?? Infinity));
  if (index === Infinity) return index;
  return (
    phrases.flatMap(({ tokens }) => tokens)[words.slice(0, index).split(' ').length - 1]?.start ?? Infinity
  );
}

const isSomeoneElse = (text: string, { tokens: [{ start }], concept }: Phrase): boolean =>
  concept !== undefined &&
  (concept.occupation || /journey|master|accountant/.test(concept.id)) &&
  OTHER_PEOPLE.test(text.slice(Math.max(start - 30, 0), start));

interface Source {
  text: string;
  form: Form;
  lexicon: Lexicon;
  now: Date;
}

function claimsOfClause(clause: Span, all: Phrase[], { text, form, lexicon, now }: Source): Claim[] {
  if (!all.some((phrase) => lexicon.notices(phrase))) return [];
  const words = wordsOf(all);
  const inWork = form === 'work';
  const deniedFrom = startOf(inWork ? [DENIAL] : [DENIAL, WISH], all, words);
  const pendingFrom = startOf([inWork ? PENDING_AHEAD_IN_WORK : PENDING_AHEAD], all, words);
  const own = all.filter((phrase) => phrase.tokens[0].start < deniedFrom && !isSomeoneElse(text, phrase));

  const claimOf = (from: number, to: number, given?: Standing): Claim[] => {
    const phrases = within(own, from, to);
    if (phrases.length === 0) return [];
    const [shown, topics] = [lexicon.shownBy(phrases), lexicon.topicsOf(phrases)];
    if (shown.size === 0 && topics.length === 0) return [];
    const certifies = phrases.some(({ tokens }) => tokens.some(({ word }) => isCredentialWord(word)));
    // In a line of work, "expired" and "pending" describe stock and invoices.
    const standing =
      given ?? (inWork ? 'held' : standingOf(text.slice(from, to), wordsOf(within(all, from, to)), now));
    return [{ shown, topics, certifies, standing }];
  };
  return (form === 'list' ? split(text, clause, ITEM_END) : [clause])
    .filter(({ start, end }) => !DENIED_AFTERWARDS.test(text.slice(Math.max(start, end - 30), end)))
    .flatMap(({ start, end }) => [
      ...claimOf(start, Math.min(end, pendingFrom)),
      ...(pendingFrom < end ? claimOf(Math.max(start, pendingFrom), end, 'pending') : []),
    ]);
}

export const claimsOf = (phrases: Phrase[], source: Source): Claim[] =>
  split(source.text, { start: 0, end: source.text.length }, CLAUSE_END).flatMap((clause) =>
    claimsOfClause(clause, within(phrases, clause.start, clause.end), source),
  );
