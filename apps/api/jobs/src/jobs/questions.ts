import { CHOICE_TYPES, type Language, type NewQuestion } from '@muster/contracts';
import { newId } from '@muster/server/database';
import { refusalAt } from '@muster/server/runtime';
import { WORDS } from '../locales/words';
import type { Question } from './job';

interface Choice {
  label: string;
  value: string;
}

const yesAndNo = (language: Language): Choice[] => [
  { label: WORDS[language]['yes'], value: 'true' },
  { label: WORDS[language]['no'], value: 'false' },
];

const isSame = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

function choicesOf({ type, options, optionValues }: NewQuestion, language: Language, path: string): Choice[] {
  if (type === 'yes_no') return yesAndNo(language);
  if (!CHOICE_TYPES.includes(type)) return [];
  const choices = options
    .map(({ label, value }, index) => ({ label, value: value || optionValues[index] || label }))
    .filter(({ label }) => label);
  const twin = choices.find((one, index) =>
    choices.slice(0, index).some((other) => isSame(one.label, other.label) || isSame(one.value, other.value)),
  );
  if (twin) throw refusalAt(`${path}.options`, `“${twin.label}” is an option twice`);
  return choices;
}

function knockOutOf({ type, knockOut }: NewQuestion, choices: Choice[], path: string): Question['knockOut'] {
  const { options = [], min, max } = knockOut ?? {};
  const bounds = [min, max].filter((bound) => bound !== undefined);
  const boundType = { number: 'number', date: 'string' }[type as string];
  if (bounds.some((bound) => typeof bound !== boundType))
    throw refusalAt(
      `${path}.knockOut`,
      'A number question takes numbers as limits, and a date question dates',
    );
  if (min !== undefined && max !== undefined && min > max)
    throw refusalAt(`${path}.knockOut.max`, 'The maximum cannot be below the minimum');

  const spellings = type === 'yes_no' ? [...choices, ...yesAndNo('en')] : choices;
  const values = options.map((named) => {
    const choice =
      spellings.find(({ value }) => isSame(value, named)) ??
      spellings.find(({ label }) => isSame(label, named));
    if (!choice)
      throw refusalAt(`${path}.knockOut.options`, `“${named}” is not one of this question’s options`);
    return choice.value;
  });
  if (values.length + bounds.length === 0) return undefined;
  return {
    options: [...new Set(values)],
    ...(min !== undefined && { min }),
    ...(max !== undefined && { max }),
  };
}

/** Answers are keyed by question id, so a client's own ids are kept as long as they are distinct. */
export function toQuestions(given: NewQuestion[], language: Language): Question[] {
  const taken = new Set<string>();
  return given.map((asked, index) => {
    const wanted = asked.id ?? asked._id;
    const id = wanted && !taken.has(wanted) ? wanted : newId();
    taken.add(id);
    const path = `screeningQuestions.${index}`;
    const choices = choicesOf(asked, language, path);
    const knockOut = knockOutOf(asked, choices, path);
    return {
      id,
      question: asked.question,
      required: asked.required,
      type: asked.type,
      options: choices.map(({ label }) => label),
      optionValues: choices.map(({ value }) => value),
      ...(knockOut && { knockOut }),
    };
  });
}
