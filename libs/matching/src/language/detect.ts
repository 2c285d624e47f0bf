import { fold } from './tokens';
import { FUNCTION_WORDS } from './word-classes';

const MIN_SIGNS = 5;

/** Undefined unless one language clearly leads. */
export function languageOf(text: string): string | undefined {
  const words = fold(text).match(/\p{L}+/gu) ?? [];
  const letters = words.join('');
  if (letters.replace(/\p{Script=Latin}/gu, '').length > letters.length / 3) return 'other script';
  const [first, second] = Object.entries(FUNCTION_WORDS)
    .map(([language, common]) => ({ language, signs: words.filter((word) => common.includes(word)).length }))
    .sort((a, b) => b.signs - a.signs);
  return first && first.signs >= MIN_SIGNS && first.signs > 1.2 * (second?.signs ?? 0)
    ? first.language
    : undefined;
}
