import { THRESHOLDS } from '@muster/contracts/plain';
import { useCompany } from '@muster/web/session';
import { FieldGrid, SelectField, Slider, Stack } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { FieldGroup } from '../controls/field-group';
import { useStrings } from '../strings';
import { useMatchingFacts } from './matching-facts';
import { RULES, settingOf, type Thresholds } from './thresholds';

interface ThresholdFieldsProps {
  value: Thresholds;
  onChange(thresholds: Thresholds): void;
}

export function ThresholdFields({ value, onChange }: ThresholdFieldsProps): ReactNode {
  const t = useStrings();
  const facts = useMatchingFacts();
  const { settings } = useCompany();

  return (
    <FieldGroup title={t('fields.thresholds')}>
      <FieldGrid>
        {RULES.map((rule) => {
          const { isOwn, isOn, score } = settingOf(rule, value, settings);
          const set = (enabled?: boolean, threshold?: number): void =>
            onChange({ ...value, [rule.enabled]: enabled, [rule.threshold]: threshold });
          return (
            <Stack key={rule.name} gap="3">
              <SelectField
                label={t(`thresholds.${rule.name}.label`)}
                placeholder={facts.ofRule(rule, {})}
                options={[
                  { value: 'on', label: t('thresholds.own') },
                  { value: 'off', label: t('thresholds.ownOff') },
                ]}
                value={isOwn ? (isOn ? 'on' : 'off') : ''}
                onChange={({ target: { value: mode } }) =>
                  mode === 'on' ? set(true, score) : set(mode ? false : undefined)
                }
              />
              {isOwn && isOn && (
                <Slider
                  label={t(`thresholds.${rule.name}.slider`)}
                  valueText={t(`thresholds.${rule.name}.score`, { score })}
                  min={THRESHOLDS[rule.name].min}
                  max={THRESHOLDS[rule.name].max}
                  step={5}
                  value={score}
                  onChange={(threshold) => set(true, threshold)}
                />
              )}
            </Stack>
          );
        })}
      </FieldGrid>
    </FieldGroup>
  );
}
