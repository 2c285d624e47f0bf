import type { Application, ScreeningAnswer, ScreeningQuestion } from '@muster/contracts';
import { Refusal } from '@muster/server/runtime';

type Given = Application['screeningAnswers'];

function wordingOf(value: Given[string] | undefined, { options }: ScreeningQuestion): string {
  const text = typeof value === 'boolean' ? (value ? 'Yes' : 'No') : String(value ?? '');
  return options.find((option) => option.toLowerCase() === text.toLowerCase()) ?? text;
}

/** Pairs each answer with the question as it was asked, since the job may be edited later. */
export function pairAnswers(questions: ScreeningQuestion[], given: Given): ScreeningAnswer[] {
  const values = new Map(Object.entries(given));
  const pairs = questions.map((question) => ({
    question,
    answer: wordingOf(values.get(question.id), question),
  }));

  const issues = pairs
    .filter(({ question, answer }) => question.required && !answer)
    .map(({ question }) => ({
      path: `screeningAnswers.${question.id}`,
      message: 'This question needs an answer',
      code: 'required' as const,
    }));
  if (issues.length > 0) throw new Refusal('ANSWERS_REQUIRED', { issues });

  return pairs
    .filter(({ answer }) => answer)
    .map(({ question, answer }) => ({ questionId: question.id, question: question.question, answer }));
}
