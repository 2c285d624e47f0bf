import type { AiEvaluation } from '@muster/contracts';
import { MINIMUM_CONFIDENCE, SCORE_BANDS } from '@muster/contracts/plain';
import { phrase, type Phrase, type Unworded, type Words } from '@muster/wording';
import type { Judgement } from '../judge/judge';
import type { CategoryScore } from './scores';

const MAX_FEEDBACK = 6;
const WEAK_MATCH = 30;
/** Skills and licences tell a reader most about a candidate, and sentences from the advert least. */
const TELLING_FIRST = ['skill', 'credential', 'years', 'role', 'degree', 'statement', 'duty'];

function withVerdict(judgements: Judgement[], verdict: Judgement['verdict']): Judgement[] {
  const place = ({ importance, requirement }: Judgement): number =>
    TELLING_FIRST.indexOf(requirement.kind) + (importance === 'required' ? 0 : TELLING_FIRST.length);
  return judgements.filter((judgement) => judgement.verdict === verdict).sort((a, b) => place(a) - place(b));
}

const namesOf = (judgements: Judgement[], most: number): Words[] =>
  [...new Map(judgements.map(({ requirement: { name } }) => [JSON.stringify(name), name])).values()].slice(
    0,
    most,
  );

export function reasoningOf(all: Judgement[]): Phrase {
  const judgements = all.filter(({ requirement }) => requirement.kind !== 'duty');
  const required = judgements.filter(({ importance }) => importance === 'required');
  const met = namesOf(withVerdict(judgements, 'met'), 3);
  const missing = namesOf(withVerdict(required, 'missing'), met.length > 0 ? 2 : 3);
  const partial = namesOf(withVerdict(required, 'partial'), 2);
  const shortfall = missing.length > 0 ? 'Missing' : partial.length > 0 ? 'Partial' : 'All';
  return phrase(`reasoning.${met.length > 0 ? 'met' : 'none'}${shortfall}`, { met, missing, partial });
}

export function detailsOf({ judgements }: CategoryScore): Phrase[] {
  const [met, partial] = [withVerdict(judgements, 'met').length, withVerdict(judgements, 'partial').length];
  const tally = phrase(partial > 0 ? 'details.tallyWithPartial' : 'details.tally', {
    met,
    partial,
    total: judgements.length,
  });
  const lists = (['met', 'partial', 'missing'] as const).flatMap((verdict) => {
    const names = namesOf(withVerdict(judgements, verdict), MAX_FEEDBACK);
    return names.length > 0 ? [phrase(`details.${verdict}`, { names })] : [];
  });
  return [tally, ...lists];
}

export function recommendationOf(exact: number, confidence: number, missedGates: Phrase[]): Phrase {
  // As the screens show and colour it.
  const score = Math.round(exact);
  if (confidence < MINIMUM_CONFIDENCE) return phrase('recommendation.unsure');
  if (score < WEAK_MATCH) return phrase('recommendation.poor');
  if (score < SCORE_BANDS.fair) return phrase('recommendation.partial');
  if (missedGates.length > 0) return phrase('recommendation.gated');
  return phrase(score < SCORE_BANDS.good ? 'recommendation.fair' : 'recommendation.good');
}

const describe = ({ label, note }: Judgement): Words =>
  note ? phrase('feedback.withNote', { label, note }) : label;

export function feedbackOf(judgements: Judgement[]): Unworded<AiEvaluation['contextualFeedback']> {
  const some = (verdict: Judgement['verdict']): Judgement[] =>
    withVerdict(judgements, verdict).slice(0, MAX_FEEDBACK);
  return {
    strengths: some('met').map((met) => ({
      // Other notes are reservations, which do not belong among strengths.
      description: met.requirement.kind === 'years' ? describe(met) : met.label,
      category: met.category,
    })),
    gaps: some('missing').map((gap) => ({
      description: describe(gap),
      category: gap.category,
      importance: gap.importance,
    })),
    developmentAreas: some('partial').map((partial) => ({
      description: describe(partial),
      area: partial.category,
      priority:
        partial.importance === 'required' ? 'high' : partial.category === 'keywords' ? 'low' : 'medium',
    })),
  };
}
