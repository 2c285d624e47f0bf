import type { Query, Sought } from './query';
import { MAX_TERM_LENGTH, termOf } from './searchable';
import { DOT_NET, namesDotNet, PHONE_DIGITS, wordsOf } from './words';

export interface Term {
  text: string;
  /** Any word that begins so will do. */
  isStart: boolean;
}

/** Indexed terms, of which a match must have one. */
export type Lead = Term[];

export interface Condition {
  filter: object;
  /** Any one of them covers every match. */
  leads: Lead[];
  /** Whoever has a term of its one lead matches, so no record need be read. */
  isJustItsLead?: boolean;
}

const NOTHING: Condition = { filter: { _id: { $in: [] } }, leads: [[]] };

const literal = (words: string): string => words.replace(/[.+]/g, '\\$&');

/** A literal start, which the index takes as a range. */
export function rangeOf(lead: Lead): object {
  const terms = lead.map(({ text, isStart }) => (isStart ? new RegExp(`^${literal(text)}`) : text));
  return { searchTerms: terms.length === 1 ? terms[0] : { $in: terms } };
}

const all = (conditions: Condition[]): Condition => ({
  filter: { $and: conditions.map(({ filter }) => filter) },
  leads: conditions.flatMap(({ leads }) => leads),
});

const lengthOf = (lead: Lead): number => Math.min(...lead.map(({ text }) => text.length));

/** Of each alternative, the longest word is taken to be the rarest. */
function any(conditions: Condition[]): Condition {
  const rarest = conditions.map(({ leads }) => leads.toSorted((a, b) => lengthOf(b) - lengthOf(a))[0]);
  return {
    filter: { $or: conditions.map(({ filter }) => filter) },
    leads: rarest.every((lead) => lead !== undefined) ? [rarest.flat()] : [],
    isJustItsLead: conditions.every(({ isJustItsLead }) => isJustItsLead),
  };
}

/** Words hold only letters, digits, "+", "#" and the dot of ".net", so nothing that was typed can act as a pattern. */
function inSequence(words: string[], { isQuoted, field }: Omit<Sought, 'kind' | 'text'>): Condition {
  const pattern = `${field ? `^${field}:.*` : ''} ${literal(words.join(' '))}${isQuoted ? ' ' : ''}`;
  return {
    filter: { searchText: new RegExp(pattern, 'm') },
    leads: words.map((word, index) => [
      { text: termOf(word), isStart: !isQuoted && index === words.length - 1 },
    ]),
    isJustItsLead: !field && words.length === 1 && words.every(({ length }) => length < MAX_TERM_LENGTH),
  };
}

/** The digits of what looks like a telephone number, without the zeros or the country that are dialled before it. */
export const phoneDigitsOf = ({ text, field }: Sought): string =>
  !field && /^[\d\s+()./-]+$/.test(text)
    ? text
        .replace(/\D/g, '')
        .replace(/^0+(?=\d)/, '')
        .slice(-PHONE_DIGITS)
    : '';

function sought(query: Sought): Condition | undefined {
  const words = wordsOf(query.text);
  if (words.length === 0) return undefined;
  const asWords = inSequence(words, query);
  if (/(?:^|\s)\.net\b/i.test(query.text) && namesDotNet(query.text))
    return all([asWords, inSequence([DOT_NET], query)]);
  const digits = phoneDigitsOf(query);
  return digits ? any([asWords, inSequence([`#${digits}`], query)]) : asWords;
}

/** Undefined for bare punctuation, which the words beside it then do without. */
function conditionIfAny(query: Query): Condition | undefined {
  if (query.kind === 'text') return sought(query);
  if (query.kind === 'not') {
    const negated = conditionIfAny(query.part);
    return negated && { filter: { $nor: [negated.filter] }, leads: [] };
  }
  const parts = query.parts.flatMap((part) => conditionIfAny(part) ?? []);
  return parts.length <= 1 ? parts[0] : (query.kind === 'and' ? all : any)(parts);
}

export const conditionOf = (query: Query): Condition => conditionIfAny(query) ?? NOTHING;
