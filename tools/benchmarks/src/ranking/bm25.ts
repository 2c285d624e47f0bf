const [K1, B] = [1.2, 0.75];
const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

const wordsOf = (text: string): string[] =>
  [...segmenter.segment(text.toLowerCase())]
    .filter(({ isWordLike }) => isWordLike)
    .map(({ segment }) => segment);

/** Okapi BM25 with its usual constants. A word's rarity is taken from the documents being ranked. */
export function bm25(query: string, texts: string[]): number[] {
  const documents = texts.map(wordsOf);
  const meanLength = documents.reduce((sum, { length }) => sum + length, 0) / documents.length;
  const terms = [...new Set(wordsOf(query))].map((term) => {
    const holders = documents.filter((words) => words.includes(term)).length;
    return { term, rarity: Math.log(1 + (documents.length - holders + 0.5) / (holders + 0.5)) };
  });
  return documents.map((words) =>
    terms.reduce((sum, { term, rarity }) => {
      const count = words.filter((word) => word === term).length;
      return sum + (rarity * count * (K1 + 1)) / (count + K1 * (1 - B + (B * words.length) / meanLength));
    }, 0),
  );
}
