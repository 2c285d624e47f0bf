import { LIMITS, SEARCH_FIELDS, type SearchFault, type SearchField } from '@muster/contracts';
import { Refusal, refusalAt } from '@muster/server/runtime';

export interface Sought {
  kind: 'text';
  text: string;
  isQuoted: boolean;
  field?: SearchField;
}

export type Query = Sought | { kind: 'and' | 'or'; parts: Query[] } | { kind: 'not'; part: Query };

type Token = { at: number } & (
  | { kind: '(' | ')' | 'AND' | 'OR' | 'NOT' }
  | { kind: 'field'; field: SearchField }
  | { kind: 'text'; text: string; isQuoted: boolean }
);

const IN_ENGLISH: Record<SearchFault, string> = {
  'open-quote': 'The quotation mark at character {at} is never closed',
  'open-bracket': 'The bracket at character {at} is never closed',
  'stray-bracket': 'The bracket at character {at} was never opened',
  'dangling-operator': 'The operator at character {at} has nothing to act on',
  'too-deep': `The search is nested more than ${LIMITS.searchDepth} levels deep at character {at}`,
};

/** The issue's path names the fault and its `limit` the character, counted from 1, so that a page can word it. */
function refuse(fault: SearchFault, index: number): never {
  const message = IN_ENGLISH[fault].replace('{at}', String(index + 1));
  throw new Refusal('SEARCH_INVALID', {
    message,
    issues: [{ path: `search.${fault}`, code: 'invalid', message, limit: index + 1 }],
  });
}

const MAX_UNFOLDED = 4 * LIMITS.searchCharacters;
const QUOTES = '"“”„';
const TOKEN = new RegExp(
  `[${QUOTES}](?<quoted>[^${QUOTES}]*)(?<closing>[${QUOTES}])?|(?<bracket>[()])|(?<field>${SEARCH_FIELDS.join('|')}):|(?<bare>[^\\s()${QUOTES}]+)`,
  'gi',
);

const tokensOf = (search: string): Token[] =>
  Array.from(search.matchAll(TOKEN), ({ groups = {}, index: at }): Token => {
    const { quoted, closing, bracket, field, bare = '' } = groups;
    if (quoted !== undefined)
      return closing ? { kind: 'text', text: quoted, isQuoted: true, at } : refuse('open-quote', at);
    if (bracket) return { kind: bracket as '(' | ')', at };
    if (field) return { kind: 'field', field: field.toLowerCase() as SearchField, at };
    return bare === 'AND' || bare === 'OR' || bare === 'NOT'
      ? { kind: bare, at }
      : { kind: 'text', text: bare, isQuoted: false, at };
  });

const joined = (kind: 'and' | 'or', parts: Query[]): Query =>
  parts.length === 1 && parts[0] ? parts[0] : { kind, parts };

/** NOT binds tightest, then AND, which is also meant between two words, then OR. */
export function parseQuery(search: string): Query {
  // A ligature can stand for a whole phrase.
  if (search.normalize('NFKD').length > MAX_UNFOLDED)
    throw refusalAt('search', `A search may be at most ${LIMITS.searchCharacters} characters`);
  const tokens = tokensOf(search);
  let next = 0;
  const take = (kind: Token['kind']): Token | undefined =>
    tokens[next]?.kind === kind ? tokens[next++] : undefined;
  const atOperand = (): boolean => ['text', 'field', '(', 'NOT'].includes(tokens[next]?.kind ?? '');
  const expectOperand = (operator?: Token): void => {
    if (operator && !atOperand()) refuse('dangling-operator', operator.at);
  };

  function operand(depth: number, field?: SearchField): Query {
    let isNegated = false;
    for (let token = tokens[next++]; token; token = tokens[next++]) {
      const signed = (part: Query): Query => (isNegated ? { kind: 'not', part } : part);
      if (token.kind === 'text')
        return signed({ kind: 'text', text: token.text, isQuoted: token.isQuoted, field });
      if (token.kind === '(') {
        if (depth >= LIMITS.searchDepth) refuse('too-deep', token.at);
        const inner = alternatives(depth + 1, field);
        return take(')') ? signed(inner) : refuse('open-bracket', token.at);
      }
      if (token.kind === 'field') {
        // A label that is still being typed is only a word.
        if (!atOperand()) return signed({ kind: 'text', text: token.field, isQuoted: false });
        field = token.field;
      } else {
        expectOperand(token);
        isNegated = !isNegated;
      }
    }
    return joined('and', []);
  }

  function alternatives(depth: number, field?: SearchField): Query {
    const groups: Query[][] = [[]];
    for (let token = tokens[next]; token && token.kind !== ')'; token = tokens[next]) {
      const operator = take('AND') ?? take('OR');
      if (operator && groups[0]?.length === 0) refuse('dangling-operator', operator.at);
      expectOperand(operator);
      if (operator?.kind === 'OR') groups.push([]);
      groups.at(-1)?.push(operand(depth, field));
    }
    return joined(
      'or',
      groups.map((parts) => joined('and', parts)),
    );
  }

  const query = alternatives(0);
  const stray = tokens[next];
  if (stray) refuse('stray-bracket', stray.at);
  // The groups of a telephone number are one thing, and its prefix may not have been stored.
  return /^ *\+[\d\s()./-]{8,}$/.test(search) ? { kind: 'text', text: search, isQuoted: false } : query;
}
