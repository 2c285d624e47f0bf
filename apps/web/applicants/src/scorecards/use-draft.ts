import type { Recommendation, Scorecard, ScorecardForm } from '@muster/contracts';
import { api, apiQuery, queryClient, refreshAfter, useMutation } from '@muster/web/api';
import { userStorage } from '@muster/web/session';
import { useEffect, useEffectEvent, useRef, useState } from 'react';

const PAUSE_MS = 700;

type Items = ScorecardForm['attributes'];

interface Values {
  ratings: Record<string, number | undefined>;
  answers: Record<string, string>;
  recommendation: Recommendation | null;
  comment: string;
}

interface Draft extends Omit<ScorecardForm, 'stageId'> {
  values: Values;
  change(changes: Partial<Values>): void;
  isSaved: boolean;
  error: Error | null;
  isSubmitting: boolean;
  save(options?: { submit: boolean }): void;
}

const valuesOf = (card?: Scorecard): Values => ({
  ratings: Object.fromEntries(card?.ratings.map(({ id, rating }) => [id, rating]) ?? []),
  answers: Object.fromEntries(card?.answers.map(({ id, answer }) => [id, answer]) ?? []),
  recommendation: card?.recommendation ?? null,
  comment: card?.comment ?? '',
});

/** What the form asks, then what it asked when the draft answered it. */
const joined = (asked: Items, answered: Items = []): Items => [
  ...asked,
  ...answered.filter(({ id }) => !asked.some((item) => item.id === id)),
];

const givenFor = <Value>(items: Items, given: Record<string, Value | undefined>): Record<string, Value> =>
  Object.fromEntries(items.flatMap(({ id }) => (given[id] ? [[id, given[id]]] : [])));

/**
 * What is typed lives here, and answers from the server never replace it. Saves go one at a time, in order, and the
 * browser keeps a copy until the server has the same.
 */
export function useDraft(id: string, form: ScorecardForm, card?: Scorecard): Draft {
  const { stageId } = form;
  const key = `scorecard:${id}:${stageId}`;
  const [unsent] = useState(() => (userStorage.get(key) as Values | null) ?? undefined);
  const [values, setValues] = useState(() => unsent ?? valuesOf(card));
  const [saved, setSaved] = useState(unsent ? undefined : values);
  const lastSent = useRef(saved);
  const attributes = joined(form.attributes, card?.ratings);
  const questions = joined(form.questions, card?.answers);

  const { mutate, error, isPending, variables } = useMutation({
    scope: { id: key },
    mutationFn: ({ sent, submit }: { sent: Values; submit: boolean }) =>
      api('PUT /applicants/:id/scorecards/:stageId', {
        params: { id, stageId },
        body: {
          ...sent,
          ratings: givenFor(attributes, sent.ratings),
          answers: givenFor(questions, sent.answers),
          submit,
        },
      }),
    onSuccess({ data: stored }, { sent, submit }) {
      const { queryKey } = apiQuery('GET /applicants/:id/scorecards', { params: { id } });
      queryClient.setQueryData(queryKey, (answer) => {
        const rest = answer?.data.mine.filter(({ _id }) => _id !== stored._id) ?? [];
        return answer && { ...answer, data: { ...answer.data, mine: [stored, ...rest] } };
      });
      // A read that began before this save would bring the older draft back.
      if (queryClient.isFetching({ queryKey })) void queryClient.invalidateQueries({ queryKey });
      if (submit || JSON.stringify(userStorage.get(key)) === JSON.stringify(sent)) userStorage.remove(key);
      if (submit) refreshAfter('applicant.recorded');
      setSaved(sent);
    },
  });

  function save({ submit } = { submit: false }): void {
    lastSent.current = values;
    mutate({ sent: values, submit });
  }

  const saveChanges = useEffectEvent(() => {
    if (lastSent.current !== values) save();
  });
  useEffect(() => {
    const timer = setTimeout(() => saveChanges(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [values]);
  useEffect(() => () => saveChanges(), []);

  const isSubmitting = isPending && variables.submit;

  function change(changes: Partial<Values>): void {
    if (isSubmitting) return;
    const next = { ...values, ...changes };
    userStorage.set(key, next);
    setValues(next);
  }

  return { attributes, questions, values, change, isSaved: saved === values, error, isSubmitting, save };
}
