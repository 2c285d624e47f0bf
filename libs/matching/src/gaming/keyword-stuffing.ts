import type { Lexicon } from '../job/lexicon';
import { isUnspaced } from '../language/tokens';
import { weightOf } from '../language/word-classes';
import type { Passage } from '../resume/passages';

/** No sentence needs one keyword so often. */
const TOO_OFTEN = 4;
/** How many different keywords make a heap: inside other work, and in a list, where honest people put theirs. */
const HEAP_IN_WORK = 6;
const HEAP_IN_LIST = 9;
const DENSE = 0.6;

interface Keywords {
  different: number;
  mostOfOne: number;
  /** Their share of the words that mean something. */
  density: number;
}

function keywordsOf({ phrases, evidence }: Passage, lexicon: Lexicon): Keywords {
  const counts = new Map<string, number>();
  let [meaningful, hits] = [0, 0];
  for (const phrase of phrases) {
    const weight = phrase.concept ? 1 : weightOf(phrase.tokens[0], lexicon.language);
    const key = weight > 0 ? lexicon.keyOf(phrase) : undefined;
    meaningful += weight;
    hits += key ? weight : 0;
    const written = phrase.concept?.id ?? key;
    if (key && written && weight === 1) counts.set(written, (counts.get(written) ?? 0) + 1);
  }
  return {
    // Words without spaces are counted in overlapping pairs of characters.
    different: counts.size / (isUnspaced(evidence.quote) ? 2 : 1),
    mostOfOne: Math.max(0, ...counts.values()),
    density: hits / (meaningful || 1),
  };
}

const hasKeywords = ({ claims }: Passage): boolean => claims.some(({ shown }) => shown.size > 0);

/** Passages that say a keyword over and over. "AWS Lambda, AWS Glue, AWS Batch" says more than the keyword. */
export const repetitionsIn = (passages: Passage[], lexicon: Lexicon): Passage[] =>
  passages.filter((passage) => {
    if (passage.phrases.length < TOO_OFTEN || passage.setting === 'title' || !hasKeywords(passage))
      return false;
    const { mostOfOne, density } = keywordsOf(passage, lexicon);
    const different = new Set(passage.tokens.map(({ key }) => key)).size;
    return mostOfOne >= TOO_OFTEN - 1 && density >= DENSE && different <= passage.tokens.length / 2;
  });

/** Passages that are little but the job's keywords. Whether that is stuffing depends on what stands behind them. */
export const heapsIn = (passages: Passage[], lexicon: Lexicon): Passage[] =>
  passages.filter((passage) => {
    const { setting, phrases } = passage;
    const least = setting === 'work' ? HEAP_IN_WORK : HEAP_IN_LIST;
    if (!['work', 'skills', 'other'].includes(setting) || phrases.length < least || !hasKeywords(passage))
      return false;
    const { different, density } = keywordsOf(passage, lexicon);
    return different >= least && density >= DENSE;
  });
