import type { JudgedRequirement, Verdict } from '@muster/contracts';
import type { Judgement } from '../judge/judge';

export type Overruling = Omit<NonNullable<JudgedRequirement['overruled']>, 'from'> & {
  requirementId: string;
  verdict: Verdict;
};

export const CREDIT_OF: Record<Verdict, number> = { met: 1, partial: 0.5, missing: 0 };

/** A person needs no quote: their name and reason stand in its place. */
export const withOverrulings = (judgements: Judgement[], overrulings: Overruling[] = []): Judgement[] =>
  judgements.map(({ note, ...judgement }) => {
    const overruling = overrulings.find(({ requirementId }) => requirementId === judgement.id);
    if (!overruling) return { ...judgement, ...(note && { note }) };
    const { verdict, by, reason, at } = overruling;
    return {
      ...judgement,
      verdict,
      credit: CREDIT_OF[verdict],
      evidence: verdict === 'missing' ? [] : judgement.evidence,
      judgedBy: 'person',
      overruled: { from: judgement.verdict, by, reason, at },
    };
  });
