import { RECOMMENDATIONS, type JobWithPast, type Scorecard, type Scorecards } from '@muster/contracts';
import { refusalAt } from '@muster/server/runtime';

interface Item {
  id: string;
  text: string;
}

/** Pairs what was given with what was asked. A draft's own items count, so that changing the form loses nothing. */
export function inWordsAsked<T>(
  field: 'ratings' | 'answers',
  given: Record<string, T>,
  ofForm: Item[] = [],
  ofDraft: Item[] = [],
): [Item, T][] {
  const asked = [...ofForm, ...ofDraft];
  const placeOf = (id: string): number => asked.findIndex((item) => item.id === id);
  return Object.entries(given)
    .sort(([one], [other]) => placeOf(one) - placeOf(other))
    .map(([id, value]) => {
      const item = asked[placeOf(id)];
      if (!item) throw refusalAt(`${field}.${id}`, 'The scorecard of this stage does not ask this');
      return [{ id, text: item.text }, value];
    });
}

/** An interviewer reads no further than the stage that they have judged, so each round's opinion is their own. */
export function openToInterviewer(
  others: Scorecard[],
  mine: Scorecard[],
  { pipeline, stageMoves }: Pick<JobWithPast, 'pipeline' | 'stageMoves'>,
): Scorecard[] {
  const roundOf = ({ stage }: Scorecard): number =>
    pipeline.findIndex(({ id }) => id === (stageMoves[stage.id] ?? stage.id));
  const judged = mine.filter(({ submittedAt }) => submittedAt).map(roundOf);
  // A card for Offer or Rejected is no interview's, and must not open those that are.
  const lastInterview = pipeline.findLastIndex(({ status }) => status === 'interview');
  const furthest = Math.max(...judged.filter((round) => round <= lastInterview));
  return others.filter((card) => roundOf(card) <= furthest || judged.includes(roundOf(card)));
}

/** Attributes are pooled by their words, so that one which several stages rate has one mean. */
export function summaryOf(cards: Scorecard[]): Scorecards['summary'] {
  const submitted = cards.filter(({ submittedAt }) => submittedAt);
  const ratings = submitted.flatMap((card) => card.ratings);
  return {
    recommendations: Object.fromEntries(
      RECOMMENDATIONS.map((name) => [name, submitted.filter((card) => card.recommendation === name).length]),
    ) as Scorecards['summary']['recommendations'],
    attributes: [...new Set(ratings.map(({ text }) => text))].map((text) => {
      const given = ratings.filter((rating) => rating.text === text);
      const sum = given.reduce((total, { rating }) => total + rating, 0);
      return { text, mean: Math.round((sum / given.length) * 10) / 10, count: given.length };
    }),
  };
}
