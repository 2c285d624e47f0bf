import type { Signature } from '@muster/contracts';

export interface Piece {
  text: string;
  member?: Signature;
}

const WORD_CHARACTER = /[\p{L}\p{N}]/u;
/** In these scripts no space stands between a name and the words around it. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

const isInWord = (character = ''): boolean => WORD_CHARACTER.test(character) && !UNSPACED.test(character);

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Cuts a note at each `@Name`. The longest name wins, and of two equal ones the earlier member. */
export function piecesOf(text: string, members: Signature[]): Piece[] {
  const longestFirst = members.toSorted((one, other) => other.name.length - one.name.length);
  const pieces: Piece[] = [];
  let taken = 0;
  for (const { index } of text.matchAll(/@/g)) {
    if (index < taken || isInWord(text[index - 1])) continue;
    const member = longestFirst.find(
      ({ name }) => text.startsWith(name, index + 1) && !isInWord(text[index + 1 + name.length]),
    );
    if (!member) continue;
    pieces.push({ text: text.slice(taken, index) }, { text: `@${member.name}`, member });
    taken = index + 1 + member.name.length;
  }
  return [...pieces, { text: text.slice(taken) }];
}

/** The members whom the `@…` before the caret could become, and where it starts. */
export function completionsAt(
  text: string,
  caret: number,
  members: Signature[],
): { start: number; matches: Signature[] } {
  const start = text.slice(0, caret).lastIndexOf('@');
  if (start < 0 || isInWord(text[start - 1])) return { start, matches: [] };
  const typed = plain(text.slice(start + 1, caret));
  return {
    start,
    matches: members.filter(({ name }) => ` ${plain(name)}`.includes(` ${typed}`)),
  };
}
