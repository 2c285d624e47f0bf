import type { ReactElement } from 'react';
import type { PublicQuestion } from '@muster/contracts';
import { usePage } from '../shared/page-context';
import { answerField, tickedAt } from './draft';
import { Field, type FieldProps, LongTextField, TextField } from './field';
import type { ApplicationForm } from './use-application';

/** More options than this would fill a phone's screen, and go in a drop-down list. */
const MOST_RADIO_BUTTONS = 6;

type ChoiceProps = FieldProps & { options: string[] };

function RadioField({ options, ...field }: ChoiceProps): ReactElement {
  const { t } = usePage();
  const { form, path, required } = field;
  const answer = form.draft.values[path];
  return (
    <Field {...field} isGroup>
      {(control) => (
        <div {...control} role="radiogroup" className="options">
          {options.map((value) => (
            <label key={value}>
              <input
                type="radio"
                name={path}
                value={value}
                checked={answer === value}
                onChange={() => form.setValue(path, value)}
              />
              <bdi>{value}</bdi>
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

function CheckboxesField({ options, ...field }: ChoiceProps): ReactElement {
  const { t } = usePage();
  const { form, path } = field;
  const ticked = tickedAt(form.draft.values, path);
  const toggle = (value: string): void => {
    const others = ticked.filter((other) => other !== value);
    form.setValue(path, (ticked.includes(value) ? others : [...others, value]).join('\n'));
  };
  return (
    <Field {...field} isGroup>
      {(control) => (
        // A plain group can be neither required nor invalid, so its boxes say the latter.
        <div
          role="group"
          className="options"
          aria-labelledby={control['aria-labelledby']}
          aria-describedby={`${control.id}-hint`}
        >
          <small id={`${control.id}-hint`}>{t('apply.chooseAll')}</small>
          {options.map((value) => (
            <label key={value}>
              <input
                type="checkbox"
                name={path}
                value={value}
                aria-invalid={control['aria-invalid']}
                aria-describedby={control['aria-describedby']}
                checked={ticked.includes(value)}
                onChange={() => toggle(value)}
              />
              <bdi>{value}</bdi>
            </label>
          ))}
        </div>
      )}
    </Field>
  );
}

type SelectProps<Value> = FieldProps & { options: Value[]; labelOf?(value: Value): string };

export function SelectField<Value extends string>({
  options,
  labelOf = String,
  ...field
}: SelectProps<Value>): ReactElement {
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
          {options.map((value) => (
            <option key={value} value={value}>
              {labelOf(value)}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface QuestionProps {
  form: ApplicationForm;
  question: PublicQuestion;
}

export function QuestionField({ form, question }: QuestionProps): ReactElement {
  const { type, required } = question;
  const field = { form, path: answerField(question).path, label: question.question, required };
  if (type === 'text') return <LongTextField {...field} rows={2} />;
  // `type="number"` would drop a decimal comma in silence, and change under the scroll wheel.
  if (type === 'number')
    return <TextField {...field} className="short" inputMode="decimal" autoComplete="off" />;
  if (type === 'date') return <TextField {...field} className="short" type="date" max="9999-12-31" />;

  const options = [...new Set(question.options)];
  if (type === 'multi_select') return <CheckboxesField {...field} options={options} />;
  const Choice = options.length > MOST_RADIO_BUTTONS ? SelectField : RadioField;
  return <Choice {...field} options={options} />;
}
