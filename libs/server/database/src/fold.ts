/** Letters that carry no separable accent, and so outlast normalisation. */
const PLAIN: Record<string, string> = {
  ø: 'o',
  ł: 'l',
  ß: 'ss',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ı: 'i',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ς: 'σ',
};

/** Without case, accents or apostrophes. */
export const fold = (text: string): string =>
  text
    .replaceAll('´', '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’‘`ʼʻ′]/gu, '')
    .replace(/[øłßđðħıæœþς]/g, (letter) => PLAIN[letter] ?? letter);
