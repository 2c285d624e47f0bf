import {
  questionIdOf,
  sourceName,
  type Condition,
  type ConditionCheck,
  type ConditionField,
  type ScreeningAnswer,
} from '@muster/contracts';
import { fold } from '@muster/server/database';
import type { ApplicantRecord } from '../applicant/applicant';

/** What conditions and steps read of an applicant. */
export const JUDGED_FIELDS =
  'jobId jobTitle personalInfo status stage stageSince awaitingConfirmation hold history score tags source screeningAnswers humanReview evaluation.confidence.value resume.parsedData.skills resume.parsedData.certifications resume.parsedData.licences resume.personalInfo.location rulings.corrections';

/** What an applicant has in one field. */
export interface Fact {
  /** Each matches only as a whole, so that “Java” is not found in “JavaScript”. */
  items: string[];
  /** It also matches in part. */
  text?: string;
}

export type Place = Pick<ApplicantRecord, 'status' | 'stage'>;

export const isRejectionPending = ({ awaitingConfirmation, hold }: ApplicantRecord): boolean =>
  awaitingConfirmation || Boolean(hold);

/** Workflows reach the outside world, so to them a rejection that may yet be taken back has not happened. */
export function placeOf(applicant: ApplicantRecord): Place {
  const before = isRejectionPending(applicant)
    ? applicant.history.findLast(({ status, undone }) => !undone && status !== 'rejected')
    : undefined;
  const { status, stage } = before ?? applicant;
  return { status, stage };
}

const FACTS: Record<ConditionField, (applicant: ApplicantRecord) => Fact> = {
  score: ({ score }) => ({ items: score < 0 ? [] : [String(score)] }),
  status: (applicant) => ({ items: [], text: placeOf(applicant).status }),
  stage: (applicant) => ({ items: [placeOf(applicant).stage.id], text: placeOf(applicant).stage.name }),
  tags: ({ tags }) => ({ items: [...tags] }),
  skills: ({ resume, rulings }) => {
    const {
      skills = [],
      certifications = [],
      licences = [],
    } = { ...resume?.parsedData, ...rulings?.corrections };
    return { items: [...skills, ...certifications, ...licences].map(({ name }) => name) };
  },
  source: ({ source }) => ({ items: [source.platform], text: sourceName(source.platform) }),
  job: ({ jobId, jobTitle }) => ({ items: [jobId], text: jobTitle }),
  location: ({ personalInfo, resume }) => ({
    items: [],
    text: personalInfo.location || resume?.personalInfo.location,
  }),
};

function factOfAnswer({ type, answer, values }: ScreeningAnswer): Fact {
  // The answer itself is in the job's language.
  if (type === 'yes_no') return { items: [...values, values.includes('true') ? 'yes' : 'no'], text: answer };
  return { items: type === 'multi_select' ? [...values, ...answer.split(', ')] : values, text: answer };
}

function factOf(applicant: ApplicantRecord, field: string): Fact {
  const questionId = questionIdOf(field);
  if (!questionId) return FACTS[field as ConditionField](applicant);
  const given = applicant.screeningAnswers.find((answer) => answer.questionId === questionId);
  return given ? factOfAnswer(given) : { items: [] };
}

const plain = (text: string): string => fold(text).replace(/\s+/g, ' ').trim();
const NUMBER = /^[-+]?\d+(\.\d+)?$/;
const DATE = /^\d{4}-\d\d-\d\d$/;

/** NaN, which is neither more nor less, unless both are numbers or both are dates. */
function compare(one: string, other: string): number {
  if (NUMBER.test(one) && NUMBER.test(other)) return Number(one) - Number(other);
  return DATE.test(one) && DATE.test(other) ? Date.parse(one) - Date.parse(other) : NaN;
}

export function holds(
  { operator, value = '' }: Omit<Condition, 'field'>,
  { items, text = '' }: Fact,
): boolean {
  const wanted = plain(String(value));
  const all = [...items, text].map(plain).filter(Boolean);
  const equals = all.some((one) => one === wanted || compare(one, wanted) === 0);
  const contains = equals || plain(text).includes(wanted);
  return {
    equals,
    not_equals: !equals,
    contains,
    not_contains: !contains,
    greater_than: all.some((one) => compare(one, wanted) > 0),
    less_than: all.some((one) => compare(one, wanted) < 0),
    exists: all.length > 0,
    not_exists: all.length === 0,
  }[operator];
}

export const meets = (applicant: ApplicantRecord, condition: Condition): boolean =>
  holds(condition, factOf(applicant, condition.field));

const FOUND_CHARACTERS = 200;

export const checksOf = (applicant: ApplicantRecord, conditions: Condition[]): ConditionCheck[] =>
  conditions.map((condition) => {
    const fact = factOf(applicant, condition.field);
    const found = [...(fact.text ?? fact.items.join(', '))].slice(0, FOUND_CHARACTERS).join('');
    return { condition, found, isMet: holds(condition, fact) };
  });

/** A workflow that asks for certain tags is set off by one of those, and not by each tag that comes after it. */
export function awaitsOneOf(conditions: Condition[], added: string[]): boolean {
  const asked = conditions.filter(
    ({ field, operator }) => field === 'tags' && (operator === 'equals' || operator === 'contains'),
  );
  return asked.length === 0 || asked.some((condition) => holds(condition, { items: added }));
}

/** Those who are hired, rejected or withdrawn stay where they are for ever, so they count only when asked for. */
export const isInScope = ({ status }: ApplicantRecord, conditions: Condition[]): boolean =>
  !['hired', 'rejected', 'withdrawn'].includes(status) ||
  conditions.some(
    ({ field, operator }) => ['status', 'stage'].includes(field) && ['equals', 'contains'].includes(operator),
  );
