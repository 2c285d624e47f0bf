import type { Application, FieldIssue, ScreeningAnswer, ScreeningQuestion } from '@muster/contracts';
import { Refusal } from '@muster/server/runtime';

const MAX_STRAY_ANSWERS = 50;

/** Undefined when the question has options and this is none of them. */
function wordingOf(text: string, { options, optionValues }: ScreeningQuestion): string | undefined {
  if (!text || options.length === 0) return text;
  const isGiven = (option: string): boolean => option.toLowerCase() === text.toLowerCase();
  return options.find(isGiven) ?? options[optionValues.findIndex(isGiven)];
}

const issueAt = ({ id }: ScreeningQuestion, code: FieldIssue['code'], message: string): FieldIssue => ({
  path: `screeningAnswers.${id}`,
  code,
  message,
});

/** Pairs each answer with the question as it was asked, since the job may be edited later. */
export function pairAnswers(
  questions: ScreeningQuestion[],
  given: Application['screeningAnswers'],
): ScreeningAnswer[] {
  const texts = new Map(Object.entries(given).map(([id, value]) => [id, String(value ?? '')]));
  const pairs = questions.map((question) => ({
    question,
    answer: wordingOf(texts.get(question.id) ?? '', question),
  }));

  const [stranger] = pairs.filter(({ answer }) => answer === undefined).map(({ question }) => question);
  if (stranger) {
    const message = `Please answer “${stranger.question}” with one of: ${stranger.options.join(', ')}`;
    throw new Refusal('VALIDATION_FAILED', { message, issues: [issueAt(stranger, 'invalid', message)] });
  }
  const unanswered = pairs.filter(({ question, answer }) => question.required && !answer);
  if (unanswered.length > 0) {
    throw new Refusal('ANSWERS_REQUIRED', {
      issues: unanswered.map(({ question }) =>
        issueAt(question, 'required', 'This question needs an answer'),
      ),
    });
  }

  // A question may have been removed while the form was open. Its wording is gone, but the answer is kept.
  const strays = [...texts]
    .filter(([id]) => !questions.some((question) => question.id === id))
    .slice(0, MAX_STRAY_ANSWERS);
  return [
    ...pairs.map(({ question, answer = '' }) => ({
      questionId: question.id,
      question: question.question,
      answer,
    })),
    ...strays.map(([id, answer]) => ({ questionId: id, question: id, answer })),
  ].filter(({ answer }) => answer);
}
