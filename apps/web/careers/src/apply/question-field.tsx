import type { ReactElement } from 'react';
import type { ScreeningQuestion } from '@muster/contracts';
import { usePage } from '../shared/page-context';
import { answerField } from './application';
import { Field, type FieldProps, LongTextField } from './field';
import type { ApplicationForm } from './use-application';

/** More options than this would fill a phone's screen, and go in a drop-down list. */
const MOST_RADIO_BUTTONS = 6;

type ChoiceProps = FieldProps & { options: { value: string; label: string }[] };

function RadioField({ options, ...field }: ChoiceProps): ReactElement {
  const { t } = usePage();
  const { form, path, required } = field;
  const answer = form.draft.values[path];
  return (
    <Field {...field} isGroup>
      {(control) => (
        <div {...control} role="radiogroup" className="options">
          {options.map(({ value, label }) => (
            <label key={value}>
              <input
                type="radio"
                name={path}
                checked={answer === value}
                onChange={() => form.setValue(path, value)}
              />
              <bdi>{label}</bdi>
            </label>
          ))}
          {answer && !required && (
            <button type="button" className="quiet" onClick={() => form.setValue(path, '')}>
              {t('apply.clearAnswer')}
            </button>
          )}
        </div>
      )}
    </Field>
  );
}

function SelectField({ options, ...field }: ChoiceProps): ReactElement {
  const { t } = usePage();
  const { form, path } = field;
  return (
    <Field {...field}>
      {(control) => (
        <select
          {...control}
          name={path}
          value={form.draft.values[path] ?? ''}
          onChange={({ target }) => form.setValue(path, target.value)}
        >
          <option value="">{t('apply.chooseOption')}</option>
          {options.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface QuestionProps {
  form: ApplicationForm;
  question: ScreeningQuestion;
}

export function QuestionField({ form, question }: QuestionProps): ReactElement {
  const { t } = usePage();
  const field = {
    form,
    path: answerField(question).path,
    label: question.question,
    required: question.required,
  };
  if (question.type === 'text') return <LongTextField {...field} rows={2} />;

  const yesOrNo = [
    { value: 'Yes', label: t('apply.yes') },
    { value: 'No', label: t('apply.no') },
  ];
  const options =
    question.type === 'yes_no'
      ? yesOrNo
      : [...new Set(question.options)].map((value) => ({ value, label: value }));
  const Choice = options.length > MOST_RADIO_BUTTONS ? SelectField : RadioField;
  return <Choice {...field} options={options} />;
}
