import type { NewQuestion, ScreeningQuestion } from '@muster/contracts';
import { newId } from '@muster/server/database';

export type Question = Omit<ScreeningQuestion, '_id'>;

const OPTIONS_BY_TYPE = {
  text: [],
  yes_no: [
    { label: 'Yes', value: 'true' },
    { label: 'No', value: 'false' },
  ],
};

/** Answers are keyed by question id, so a client's own ids are kept as long as they are distinct. */
export function toQuestions(given: NewQuestion[]): Question[] {
  const taken = new Set<string>();
  return given.map(({ id, _id, question, required, type, options }) => {
    const wanted = id ?? _id;
    const chosen = wanted && !taken.has(wanted) ? wanted : newId();
    taken.add(chosen);
    const choices = type === 'multiple_choice' ? options.filter(({ label }) => label) : OPTIONS_BY_TYPE[type];
    return {
      id: chosen,
      question,
      required,
      type,
      options: choices.map(({ label }) => label),
      optionValues: choices.map(({ value }) => value),
    };
  });
}
