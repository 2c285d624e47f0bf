import type { ReactElement } from 'react';
import { DECLINED, ETHNICITIES, SEXES } from '@muster/contracts/plain';
import { usePage } from '../shared/page-context';
import { SELF_IDENTIFICATION } from './draft';
import { SelectField } from './question-field';
import type { ApplicationForm } from './use-application';

const QUESTIONS = [
  { name: 'sex', answers: SEXES },
  { name: 'ethnicity', answers: ETHNICITIES },
] as const;

export function SelfIdentification({ form }: { form: ApplicationForm }): ReactElement {
  const { t } = usePage();
  return (
    <>
      <h3>{t('privacy.identity.heading')}</h3>
      <p className="consents">{t('privacy.identity.intro', { company: form.job.companyName })}</p>
      {QUESTIONS.map(({ name, answers }) => (
        <SelectField
          key={name}
          form={form}
          path={SELF_IDENTIFICATION[name]}
          label={t(`privacy.identity.${name}`)}
          options={[...answers, DECLINED]}
          labelOf={(answer) => t(`privacy.identity.answers.${answer}`)}
        />
      ))}
    </>
  );
}
