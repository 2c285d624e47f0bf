import type { Evidence, Span } from '@muster/contracts';
import { MINIMUM_CONFIDENCE } from '@muster/contracts/plain';
import { phrase } from '@muster/wording';
import type { Examination } from '../examine';
import { MET, PARTIAL } from '../judge/finding';
import type { Judgement } from '../judge/judge';
import { isFunctionWord, type Language } from '../language/detect';
import { fold } from '../language/tokens';
import type { ModelJudgement, ModelRuling } from '../model/ruling';
import { overlaps } from '../resume/redact';
import { between } from '../scale';
import { CREDIT_OF } from './overrulings';

/** Met, but by a quote from outside any dated work. */
const ONLY_NAMED = MET + 0.05;
/** In points of the score. */
const WIDE_DISAGREEMENT = 40;

/** "And" is in every resume, so finding it there proves nothing. */
const saysSomething = ({ quote }: Evidence, language: Language): boolean =>
  fold(quote)
    .split(/[^\p{L}\p{N}]+/u)
    .some((word) => word && !isFunctionWord(word, language));

/** The model gives a verdict and never a number. Where the two methods agree, the built-in one's finer credit stands. */
function creditOf(
  { verdict, evidence }: ModelJudgement,
  builtIn: Judgement,
  { profile }: Examination,
): number {
  if (verdict === builtIn.verdict) return builtIn.credit;
  const { kind } = builtIn.requirement;
  if (verdict !== 'met' || kind === 'degree' || kind === 'credential') return CREDIT_OF[verdict];
  const isFromWork = profile.passages.some(
    (passage) =>
      'role' in passage &&
      passage.role.startDate &&
      evidence.some((quoted) => overlaps(quoted, passage.evidence)),
  );
  return isFromWork ? CREDIT_OF.met : between(PARTIAL, ONLY_NAMED, profile.backing);
}

/** A requirement that the model left out, or judged without a true quote, keeps its built-in judgement. */
export const withModelRuling = (
  examination: Examination,
  ruling: ModelRuling | undefined,
  struckOut: Span[],
): Judgement[] =>
  examination.judgements.map((builtIn) => {
    const judged = ruling?.judgements.find(({ id }) => id === builtIn.id);
    const stands = (quoted: Evidence): boolean =>
      saysSomething(quoted, examination.language) && !struckOut.some((span) => overlaps(quoted, span));
    if (!judged || (judged.verdict !== 'missing' && !judged.evidence.some(stands))) return builtIn;
    const { note, ...rest } = builtIn;
    return {
      ...(judged.verdict === builtIn.verdict ? builtIn : rest),
      ...judged,
      credit: creditOf(judged, builtIn, examination),
      judgedBy: 'model',
    };
  });

/** Where the two methods are far apart, one of them is wrong, and a person should look. */
export function withDisagreement(
  confidence: Examination['confidence'],
  withModel: number,
  builtIn: number,
): Examination['confidence'] {
  if (Math.abs(withModel - builtIn) < WIDE_DISAGREEMENT) return confidence;
  const explanation = phrase('confidence.methods.apart', { builtIn: Math.round(builtIn) });
  return {
    value: Math.min(confidence.value, MINIMUM_CONFIDENCE - 5),
    factors: [...confidence.factors, { factor: phrase('confidence.methods.name'), explanation }],
  };
}
