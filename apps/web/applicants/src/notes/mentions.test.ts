import { expect, test } from '@jest/globals';
import { completionsAt, piecesOf } from './mentions';

const members = ['Ann Lee', 'Ann Lee-Park', 'José Núñez', '李 明'].map((name) => ({ userId: name, name }));

test.each([
  ['@Ann Lee, and @Ann Lee-Park.', ['Ann Lee', 'Ann Lee-Park']],
  ['@Ann Leeds and hr@Ann Lee', []],
  ['(@José Núñez)\n请@李 明看看', ['José Núñez', '李 明']],
])('%j names %j, and keeps its text', (text, names) => {
  const pieces = piecesOf(text, members);
  expect(pieces.flatMap(({ member }) => member?.name ?? [])).toEqual(names);
  expect(pieces.map((piece) => piece.text).join('')).toBe(text);
});

test.each([
  ['Ask @nun', ['José Núñez']],
  ['@ann l', ['Ann Lee', 'Ann Lee-Park']],
  ['@Ann Lee ', []],
  ['write to hr@', []],
  ['meet @ ', []],
  ['Ann', []],
])('%j could become %j', (text, names) => {
  expect(completionsAt(text, text.length, members).matches.map(({ name }) => name)).toEqual(names);
});
