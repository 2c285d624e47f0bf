import type { Examination } from '../examine';
import { MET } from '../judge/finding';
import type { Judgement } from '../judge/judge';
import type { ModelJudgement, ModelRuling } from '../model/ruling';
import { CREDIT_OF } from './overrulings';

/** Met, but by a quote from outside any dated work. */
const ONLY_NAMED = MET + 0.05;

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
      evidence.some(({ start, end }) => start < passage.evidence.end && end > passage.evidence.start),
  );
  return isFromWork ? CREDIT_OF.met : ONLY_NAMED;
}

/** A requirement that the model left out, or judged without a true quote, keeps its built-in judgement. */
export const withModelRuling = (examination: Examination, ruling?: ModelRuling): Judgement[] =>
  examination.judgements.map((builtIn) => {
    const judged = ruling?.judgements.find(({ id }) => id === builtIn.id);
    if (!judged) return builtIn;
    const { note, ...rest } = builtIn;
    return {
      ...(judged.verdict === builtIn.verdict ? builtIn : rest),
      ...judged,
      credit: creditOf(judged, builtIn, examination),
      judgedBy: 'model',
    };
  });
