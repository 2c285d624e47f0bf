import { wordSet } from './words';

const BROKEN = /(\p{L}{1,30})([-\u2010\u00AD])$/u;
const REST = /^\p{Ll}+/u;
/** No word on its own, so the hyphen before it can only be the typesetter's. */
const SUFFIX =
  /^(?:ings?|ers?|ed|ly|\p{L}{0,3}[ts]ions?|ments?|\p{L}?it(?:y|ies)|\p{L}?[ae]nces?|tures?|\p{L}?ives?|[ct]i?al|\p{L}{0,2}ci[oó]n|ung(?:en)?)$/u;
const COMPOUND_HEADS = wordSet(
  'self cross full part real high low long short well non multi co e end in on off large small first third',
);
const COMPOUND_TAILS = wordSet(
  'based driven facing time level scale term up to end wide led oriented focused friendly free',
);

/** Gives a function that joins a wrapped line to the one before. The other lines tell which hyphens belong to their words. */
export function joinerFor(lines: string[]): (before: string, after: string) => string {
  let evidence: { text: string; hyphenates: boolean } | undefined;

  function isTypesetters(head: string, tail: string): boolean {
    evidence ??= {
      text: lines.join('\n').toLowerCase(),
      hyphenates: lines.some(
        (line, index) => line.endsWith('-') && SUFFIX.test(REST.exec(lines[index + 1] ?? '')?.[0] ?? ''),
      ),
    };
    if (evidence.text.includes(`${head}-${tail}`)) return false;
    if (SUFFIX.test(tail) || evidence.text.includes(head + tail)) return true;
    return evidence.hyphenates && !COMPOUND_HEADS.has(head) && !COMPOUND_TAILS.has(tail);
  }

  return (before, after) => {
    const [, head, hyphen] = BROKEN.exec(before.slice(-31)) ?? [];
    if (!head)
      return /\p{L}\/$/u.test(before.slice(-2)) || /^[\p{Script=Han}。]/u.test(after)
        ? before + after
        : `${before} ${after}`;
    const tail = REST.exec(after)?.[0];
    // "pre- and post-operative"
    if (tail && /^(?:and|or|und|oder) /.test(after)) return `${before} ${after}`;
    // Browsers break words with a hyphen that no keyboard has.
    const soft = tail !== undefined && (hyphen !== '-' || isTypesetters(head.toLowerCase(), tail));
    return (soft ? before.slice(0, -1) : before) + after;
  };
}
