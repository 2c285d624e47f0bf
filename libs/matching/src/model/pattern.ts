/** Models straighten quotation marks and dashes, and change spacing and case. Any other difference is another text. */
export function patternOf(quote: string): RegExp {
  const body = quote
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/[-‐‑–—]/g, '[-‐‑–—]')
    .replace(/['‘’"“”]/g, `['‘’"“”]`)
    .replace(/\s+/g, '\\s+');
  // "Java" is not in "JavaScript". Scripts without spaces have no such edges.
  const letter = '[\\p{Script=Latin}\\p{Script=Cyrillic}\\p{Script=Greek}\\p{N}]';
  const edge = (character = ''): boolean => new RegExp(letter, 'u').test(character);
  return new RegExp(
    `${edge(quote[0]) ? `(?<!${letter})` : ''}${body}${edge(quote.at(-1)) ? `(?!${letter})` : ''}`,
    'iu',
  );
}
