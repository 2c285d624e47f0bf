import type { ReactElement } from 'react';
import { usePage } from '../shared/page-context';
import { type Step, STEPS } from './steps';

export function Progress({ current }: { current: Step }): ReactElement {
  const { t } = usePage();
  const position = STEPS.indexOf(current);
  return (
    <div className="progress">
      <ol aria-label={t('apply.progress')}>
        {STEPS.map((step, index) => (
          <li
            key={step}
            aria-current={step === current ? 'step' : undefined}
            data-reached={index <= position}
          >
            <span>{t(`apply.steps.${step}`)}</span>
          </li>
        ))}
      </ol>
      <p aria-hidden>{t('apply.stepOf', { step: position + 1, steps: STEPS.length })}</p>
    </div>
  );
}
