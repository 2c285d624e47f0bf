// A job's questions in the forms that boards read. No knock-out rule is in them, since candidates could read it.
import { countryCodeOf, type api, type QuestionType, type ReplyOf } from '@muster/contracts';
import type { JobRecord, Question } from '../../jobs/job';
import { asksForContact, isDemographic } from './kinds';

type IndeedDocument = ReplyOf<typeof api.deliveries.indeedQuestions>;
type BoardQuestion = IndeedDocument['screenerQuestions']['questions'][number];
type Kinds = Record<QuestionType, Pick<BoardQuestion, 'type' | 'format' | 'limit'>>;

export const DATE_FORMAT = 'dd/MM/yyyy';

const CHOICES = {
  yes_no: { type: 'select' },
  multiple_choice: { type: 'select' },
  multi_select: { type: 'multiselect' },
};

const INDEED_KINDS: Kinds = {
  ...CHOICES,
  text: { type: 'textarea', limit: 5000 },
  number: { type: 'text', format: 'decimal' },
  date: { type: 'date', format: DATE_FORMAT },
};

const JOBTARGET_KINDS: Kinds = {
  ...CHOICES,
  text: { type: 'text' },
  number: { type: 'text' },
  date: { type: 'text' },
};

const written =
  (kinds: Kinds) =>
  ({ id, type, question, required, options, optionValues }: Question): BoardQuestion => ({
    id,
    ...kinds[type],
    // A text field does not say how to write a date.
    question: type === 'date' && kinds.date.type === 'text' ? `${question} (YYYY-MM-DD)` : question,
    required,
    ...(type in CHOICES && {
      options: options.map((label, index) => ({ value: optionValues[index] ?? label, label })),
    }),
  });

export function indeedDocumentOf({ screeningQuestions, location }: JobRecord): IndeedDocument {
  const country = location?.country ?? '';
  const isInUnitedStates = (countryCodeOf(country) ?? country.toUpperCase()) === 'US';
  const screening = screeningQuestions.filter((each) => !isDemographic(each) && !asksForContact(each));
  // Self-identification is voluntary.
  const demographic = screeningQuestions.filter(isDemographic).map((each) => ({ ...each, required: false }));
  return {
    schemaVersion: '1.3',
    screenerQuestions: { questions: screening.map(written(INDEED_KINDS)) },
    ...(isInUnitedStates &&
      demographic.length > 0 && {
        demographicQuestions: { questions: demographic.map(written(INDEED_KINDS)) },
      }),
  };
}

/** JobTarget has no place to keep demographic questions apart, and its basic form asks nothing. */
export function jobTargetQuestionsOf({ screeningQuestions, distribution }: JobRecord): BoardQuestion[] {
  if (distribution?.easyApplyType === 1) return [];
  return screeningQuestions.filter((each) => !isDemographic(each)).map(written(JOBTARGET_KINDS));
}
