const SAMPLE_LENGTH = 1500;
const MIN_LENGTH = 40;
const MIN_LATIN_LETTERS = 150;
/** Of a, e, i, o and accented letters. Languages have about 35%, and a shuffled alphabet 15%. */
const MIN_VOWEL_SHARE = 0.2;

/** Whether a page's fonts do not say which letters they draw, so that its text is nonsense though the page looks right. */
export function isGarbled(pageText: string): boolean {
  // Without what leaders, rules and rating dots are made of.
  const text = pageText.slice(0, SAMPLE_LENGTH).replace(/[\s._·•\uE000\u2010-\u2027\u2500-\u27BF-]+/g, '');
  if (text.length < MIN_LENGTH) return false;
  const countWithout = (others: RegExp): number => text.replace(others, '').length;
  if (countWithout(/[^\p{L}\p{M}\p{N}]+/gu) < 0.6 * text.length) return true;
  const latin = countWithout(/[^a-zA-Z\u00C0-\u024F\u1E00-\u1EFF]+/g);
  const vowels = latin - countWithout(/[^b-df-hj-np-z]+/gi);
  return latin > Math.max(MIN_LATIN_LETTERS, text.length / 2) && vowels < MIN_VOWEL_SHARE * latin;
}
