import type {
  Application,
  DeliveredAnswer,
  FieldIssue,
  JobWithPast,
  ScreeningAnswer,
  ScreeningQuestion,
} from '@muster/contracts';
import { Refusal, refusalAt } from '@muster/server/runtime';
import { z } from 'zod';

const MAX_STRAY_ANSWERS = 50;

type Reading = Pick<ScreeningAnswer, 'answer' | 'values'>;
type Given = Application['screeningAnswers'][string] | undefined;

/** A client may answer in English, whatever the job's language. */
const YES_OR_NO = new Map([
  ['yes', 'true'],
  ['no', 'false'],
]);

const textsOf = (given: Given): string[] => [given ?? []].flat().map(String).filter(Boolean);

function readChoices(
  texts: string[],
  { type, options, optionValues }: ScreeningQuestion,
): Reading | undefined {
  const indexOf = (text: string): number => {
    const wanted = text.toLowerCase();
    const among = (list: string[]): number => list.findIndex((item) => item.toLowerCase() === wanted);
    const english = type === 'yes_no' ? optionValues.indexOf(YES_OR_NO.get(wanted) ?? '') : -1;
    return [among(options), among(optionValues), english].find((index) => index >= 0) ?? -1;
  };
  const chosen = new Set(texts.map(indexOf));
  if (chosen.has(-1) || (chosen.size > 1 && type !== 'multi_select')) return undefined;
  return {
    answer: options.filter((_, index) => chosen.has(index)).join(', '),
    values: optionValues.filter((_, index) => chosen.has(index)),
  };
}

/** Undefined for an answer that does not fit the question. */
function read(texts: string[], question: ScreeningQuestion): Reading | undefined {
  const answer = texts.join(', ');
  if (!answer || question.type === 'text') return { answer, values: [] };
  if (question.type === 'date')
    return z.iso.date().safeParse(answer).success ? { answer, values: [] } : undefined;
  if (question.type !== 'number') return readChoices(texts, question);
  // A comma before three digits may group thousands or mark decimals, so it is not guessed at.
  const isNumber = /^[-+]?(\d{1,15}([.]\d+|,\d{1,2})?|[.]\d+)$/.test(answer);
  return isNumber ? { answer: String(Number(answer.replace(',', '.'))), values: [] } : undefined;
}

function expectation({ type, question, options }: ScreeningQuestion): string {
  if (type === 'number') return `Please answer “${question}” with a number, such as 3 or 2.5`;
  if (type === 'date') return `Please answer “${question}” with a date as yyyy-MM-dd`;
  return `Please answer “${question}” with ${type === 'multi_select' ? 'any' : 'one'} of: ${options.join(', ')}`;
}

function knocksOut({ answer, values }: Reading, { type, knockOut }: ScreeningQuestion): boolean {
  if (!knockOut) return false;
  const { options, min, max } = knockOut;
  const value = type === 'number' ? Number(answer) : answer;
  return (
    values.some((chosen) => options.includes(chosen)) ||
    (min !== undefined && value < min) ||
    (max !== undefined && value > max)
  );
}

/** A corrected rule holds for earlier answers too, unless the question was reworded and may now mean something else. */
export const withCurrentKnockOuts = (
  answers: ScreeningAnswer[],
  questions: ScreeningQuestion[],
): ScreeningAnswer[] =>
  answers.map((given) => {
    const same = questions.find(
      ({ id, question, type }) =>
        id === given.questionId && question === given.question && type === given.type,
    );
    return same ? { ...given, knockOut: knocksOut(given, same) } : given;
  });

/** Pairs each answer with the question as the form showed it, since the job may be edited at any time. */
export function pairAnswers(
  job: Pick<JobWithPast, 'screeningQuestions' | 'earlierQuestions'>,
  { screeningAnswers, questionsVersion }: Pick<Application, 'screeningAnswers' | 'questionsVersion'>,
): ScreeningAnswer[] {
  const questions =
    job.earlierQuestions.find(({ version }) => version === questionsVersion)?.questions ??
    job.screeningQuestions;
  const given = new Map(Object.entries(screeningAnswers));
  const pairs = questions.map((question) => {
    const reading = read(textsOf(given.get(question.id)), question);
    if (!reading) throw refusalAt(`screeningAnswers.${question.id}`, expectation(question));
    return { question, reading };
  });

  const issues = pairs
    .filter(({ question, reading }) => question.required && !reading.answer)
    .map(({ question }): FieldIssue => ({
      path: `screeningAnswers.${question.id}`,
      code: 'required',
      message: 'This question needs an answer',
    }));
  if (issues.length > 0) throw new Refusal('ANSWERS_REQUIRED', { issues });

  // An answer to a question that is no longer known has lost its wording, but is kept.
  const strays = [...given]
    .filter(([id]) => !questions.some((question) => question.id === id))
    .slice(0, MAX_STRAY_ANSWERS);
  const answers = [
    ...pairs.map(({ question, reading }) => ({
      questionId: question.id,
      question: question.question,
      type: question.type,
      ...reading,
      knockOut: knocksOut(reading, question),
    })),
    ...strays.map(([id, value]): ScreeningAnswer => ({
      questionId: id,
      question: id,
      type: 'text',
      answer: textsOf(value).join(', '),
      values: [],
      knockOut: false,
    })),
  ].filter(({ answer }) => answer);
  return withCurrentKnockOuts(answers, job.screeningQuestions);
}

/** A board has told the candidate that all is well, so nothing is refused: what does not fit is kept as text. */
export function pairDeliveredAnswers(
  job: Pick<JobWithPast, 'screeningQuestions' | 'earlierQuestions'>,
  delivered: DeliveredAnswer[],
): ScreeningAnswer[] {
  // Boards cache the questions, so the wording says which version was asked.
  const known = [
    job.screeningQuestions,
    ...job.earlierQuestions.map(({ questions }) => questions).reverse(),
  ].flat();
  const answers = delivered.map(({ questionId, question: wording, values, labels }): ScreeningAnswer => {
    const versions = known.filter(({ id }) => id === questionId);
    const worded = versions.filter(({ question }) => question === wording);
    const candidates = worded.length > 0 ? worded : versions;
    for (const asked of candidates) {
      const reading = read(asked.type === 'text' ? labels : values, asked) ?? read(labels, asked);
      if (reading)
        return {
          questionId,
          question: asked.question,
          type: asked.type,
          ...reading,
          knockOut: knocksOut(reading, asked),
        };
    }
    const question = candidates[0]?.question ?? (wording || questionId);
    return { questionId, question, type: 'text', answer: labels.join(', '), values: [], knockOut: false };
  });
  return withCurrentKnockOuts(answers, job.screeningQuestions);
}
