import type { DeliveredAnswer } from '@muster/contracts';
import type { JobRecord } from '../../jobs/job';
import { isDemographic } from '../questions/kinds';
import { fieldsOf, isFields, lineOf, listOf, proseOf, type Fields } from './loose';

// Together they keep a delivery inside one message between services.
const MAX_ANSWERS = 200;
const MAX_CHOICES = 50;
const ANSWER_CHARACTERS = 5000;
const CHOICE_CHARACTERS = 200;
const ALL_CHARACTERS = 300_000;

interface Pair {
  question: Fields;
  answer: unknown;
}

/** The demographic block is never opened. */
function pairsIn(body: Fields): Pair[] {
  const paired = [body.screenerQuestionsAndAnswers, body.questionsAndAnswers]
    .flatMap((block) => listOf(isFields(block) ? block.questionsAndAnswers : block).slice(0, MAX_ANSWERS))
    .map(fieldsOf)
    .map(({ id, question, answer }) => ({
      question: isFields(question) ? question : { id, question },
      answer,
    }));

  const { questions, answers } = fieldsOf(body.questions);
  const asked = new Map(listOf(questions).map((each) => [lineOf(fieldsOf(each).id), fieldsOf(each)]));
  const listed = listOf(answers)
    .slice(0, MAX_ANSWERS)
    .map(fieldsOf)
    .map(({ id, value, values }) => ({ question: asked.get(lineOf(id)) ?? { id }, answer: value ?? values }));
  return [...paired, ...listed];
}

/** Anything that is not a real day in that format stays as it came. */
function isoDate(text: string, format: string): string {
  const order: string[] = format.match(/yyyy|MM|dd/g) ?? [];
  const parts = /^(\d{1,4})[./-](\d{1,2})[./-](\d{1,4})$/.exec(text)?.slice(1) ?? [];
  const [year = '', month = '', day = ''] = ['yyyy', 'MM', 'dd'].map((part) => parts[order.indexOf(part)]);
  const iso = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return year.length === 4 && new Date(iso).toJSON()?.startsWith(iso) ? iso : text;
}

/** `dateFormat` is the one that we gave the board for this question. */
function answerOf({ question, answer }: Pair, dateFormat?: string): DeliveredAnswer {
  const options = listOf(question.options).map(fieldsOf);
  const given = Array.isArray(answer) ? answer.slice(0, MAX_CHOICES) : [answer];
  const length = given.length > 1 ? CHOICE_CHARACTERS : ANSWER_CHARACTERS;
  const format = (question.type === 'date' && lineOf(question.format)) || dateFormat;
  const chosen = given
    .map((each): Fields => (isFields(each) ? each : { value: each }))
    .map(({ value: sent, label, fileName }) => {
      const text = proseOf(sent ?? label ?? fileName, length);
      const value = format ? isoDate(text, format) : text;
      const shown = label ?? options.find((option) => lineOf(option.value) === value)?.label;
      return { value, label: proseOf(shown, length) || value };
    })
    .filter(({ value }) => value);
  const wording = lineOf(question.question);
  return {
    questionId: lineOf(question.id, 100) || wording.slice(0, 100),
    question: wording,
    values: chosen.map(({ value }) => value),
    labels: chosen.map(({ label }) => label),
  };
}

/** Every shape of answers, without those about who the candidate is: older shapes mix them in with the rest. */
export function answersIn(
  body: Fields,
  job: Pick<JobRecord, 'screeningQuestions' | 'earlierQuestions'>,
  dateFormat?: string,
): DeliveredAnswer[] {
  const ours = [job.screeningQuestions, ...job.earlierQuestions.map(({ questions }) => questions)].flat();
  const isPrivate = ({ questionId, question }: DeliveredAnswer, pair: Pair): boolean => {
    const versions = ours.filter(({ id }) => id === questionId);
    const own = versions.find((version) => version.question === question);
    if (own) return isDemographic(own);
    const options = listOf(pair.question.options).map((option) => lineOf(fieldsOf(option).label));
    return [...versions, { question: question || questionId.replaceAll('_', ' '), options }].some(
      isDemographic,
    );
  };

  const answers = new Map<string, DeliveredAnswer>();
  let characters = 0;
  for (const pair of pairsIn(body)) {
    const isDate = ours.some(({ id, type }) => id === lineOf(pair.question.id) && type === 'date');
    const answer = answerOf(pair, isDate ? dateFormat : undefined);
    if (answer.values.length === 0 || answers.has(answer.questionId) || isPrivate(answer, pair)) continue;
    characters += answer.question.length + answer.labels.join().length;
    if (characters > ALL_CHARACTERS) break;
    answers.set(answer.questionId, answer);
  }
  return [...answers.values()];
}
