import { UnreadableResume } from '../unreadable';

export interface Control {
  word: string;
  value?: number;
}

/** A string is text with a character for each byte, still to be decoded in its font's code page. */
export type Item = string | Control | Group;
export type Group = Item[];

const MAX_DEPTH = 200;
/** Fifty crowded pages from Word need half of this. */
const MAX_ITEMS = 2_000_000;
/** Pictures and embedded files are most of a large file, and only their presence matters. */
const OPAQUE = new Set(['pict', 'objdata', 'themedata', 'datastore', 'latentstyles', 'fontemb']);
const ESCAPED_WORDS: Record<string, string> = { '\n': 'par', '\r': 'par' };

export const isControl = (item: Item | undefined): item is Control =>
  typeof item === 'object' && !Array.isArray(item);

/** The control word that says what a group holds. */
export function nameOf(group: Group): string {
  const [first, second] = group;
  const named = isControl(first) && first.word === '*' ? second : first;
  return isControl(named) ? named.word : '';
}

export const groupsIn = (group: Group, name: string): Group[] =>
  group
    .filter((item) => Array.isArray(item))
    .flatMap((inner) => (nameOf(inner) === name ? [inner] : groupsIn(inner, name)));

export const valueIn = (group: Group, word: string): number | undefined =>
  group.filter(isControl).find((control) => control.word === word)?.value;

export const rawTextIn = (group: Group): string =>
  group.map((item) => (Array.isArray(item) ? rawTextIn(item) : isControl(item) ? '' : item)).join('');

export function parseGroups(bytes: Buffer): Group {
  const source = bytes.toString('latin1');
  const token = /\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|\\'([\da-fA-F]{2})|\\([^])|([{}])|([^\\{}\r\n]+)|[\r\n]+/y;
  const root: Group = [];
  const open = [root];
  token.lastIndex = source.indexOf('{') + 1;
  let count = 0;
  for (let match = token.exec(source); match; match = token.exec(source)) {
    const [, word, digits, hex, escaped, brace, plain] = match;
    const group = open.at(-1) ?? root;
    const text =
      plain ??
      (hex
        ? String.fromCharCode(parseInt(hex, 16))
        : escaped && '\\{}'.includes(escaped)
          ? escaped
          : undefined);
    if (word === 'bin') token.lastIndex += Math.max(Number(digits ?? 0), 0);
    // Some programs close the document early and write on, so the outermost group stays open.
    else if (brace === '}') open.length = Math.max(open.length - 1, 1);
    else if (brace === '{') {
      const inner: Group = [];
      group.push(inner);
      open.push(inner);
    } else if (OPAQUE.has(nameOf(group))) continue;
    else if (text !== undefined)
      group.push(typeof group.at(-1) === 'string' ? `${group.pop() as string}${text}` : text);
    else if (word) group.push({ word, value: digits === undefined ? undefined : Number(digits) });
    else if (escaped) group.push({ word: ESCAPED_WORDS[escaped] ?? escaped });
    count += 1;
    if (count > MAX_ITEMS) throw new UnreadableResume('too-heavy');
    if (open.length > MAX_DEPTH) throw new UnreadableResume('corrupt');
  }
  const end = source.lastIndexOf('}');
  const cutShort =
    open.length > 2 ||
    end < 0 ||
    (open.length > 1 && /\w/.test(source.slice(end))) ||
    /\\[a-z]/.test(source.slice(end));
  if (cutShort) throw new UnreadableResume('corrupt');
  return root;
}
