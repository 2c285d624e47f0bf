import type { Applicant, Span } from '@muster/contracts';

export interface Piece {
  text: string;
  marked: boolean;
}

/** `target` is a requirement's id, or a list and a place in it, as in `experience.0`. */
export function spansOf({ aiEvaluation, resume: { parsedData } }: Applicant, target: string): Span[] {
  const [list, place] = target.split('.');
  if (list === 'flags') return aiEvaluation?.flags[Number(place)]?.evidence ?? [];
  if (list !== 'experience' && list !== 'education')
    return aiEvaluation?.requirements.find(({ id }) => id === target)?.evidence ?? [];
  const source = parsedData?.[list][Number(place)]?.source;
  return source ? [source] : [];
}

/** The whole text, cut where the spans begin and end. They may overlap and come in any order. */
export function piecesOf(text: string, spans: Span[]): Piece[] {
  const cuts = [...new Set([0, text.length, ...spans.flatMap(({ start, end }) => [start, end])])].sort(
    (a, b) => a - b,
  );
  return cuts
    .slice(0, -1)
    .map((cut, index) => ({
      text: text.slice(cut, cuts[index + 1]),
      marked: spans.some(({ start, end }) => start <= cut && cut < end),
    }))
    .filter((piece) => piece.text);
}
