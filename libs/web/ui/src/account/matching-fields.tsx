import { Box, chakra, Stack, Text } from '@chakra-ui/react';
import type { ScoringPolicy } from '@muster/contracts';
import { SCORE_CATEGORIES, THRESHOLDS } from '@muster/contracts/plain';
import { useFormat } from '@muster/web/i18n';
import type { ReactNode } from 'react';
import { FieldGrid, SwitchField } from '../forms/fields';
import { Slider } from '../forms/slider';
import { useStrings } from '../strings';

const STEP = 5;
const WEIGHT = { min: 5, max: 50 };

const RULES = [
  { name: 'shortlist', threshold: 'automatchThreshold', enabled: 'enableAutoApprove' },
  { name: 'reject', threshold: 'autoRejectThreshold', enabled: 'enableAutoReject' },
] as const;

interface MatchingFieldsProps {
  value: ScoringPolicy;
  onChange(policy: ScoringPolicy): void;
  readOnly?: boolean;
}

/** A company's thresholds and weights, as one field. Takes the `field` of a react-hook-form `Controller`. */
export function MatchingFields({ value: policy, onChange, readOnly }: MatchingFieldsProps): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const weights = policy.criteriaWeights;
  const total = SCORE_CATEGORIES.reduce((sum, category) => sum + weights[category], 0) || 1;

  return (
    <Stack gap="5">
      <FieldGrid columnGap="8" rowGap="5">
        {RULES.map(({ name, threshold, enabled }) => (
          <Stack key={name} gap="3">
            <SwitchField
              label={t(`matching.${name}.enable`)}
              disabled={readOnly}
              value={policy[enabled]}
              onChange={(on) => onChange({ ...policy, [enabled]: on })}
            />
            <Slider
              label={t(`matching.${name}.threshold`)}
              hint={t(policy[enabled] ? `matching.${name}.on` : `matching.${name}.off`, {
                score: policy[threshold],
              })}
              {...THRESHOLDS[name]}
              step={STEP}
              disabled={readOnly || !policy[enabled]}
              value={policy[threshold]}
              onChange={(score) => onChange({ ...policy, [threshold]: score })}
            />
          </Stack>
        ))}
      </FieldGrid>
      <Box pt="4" borderTopWidth="1px" borderColor="border.muted">
        <chakra.fieldset minW="0" textStyle="detail">
          <chakra.legend fontWeight="semibold">{t('matching.weights')}</chakra.legend>
          <Text mb="3" color="fg.muted">
            {t('matching.weightsHint')}
          </Text>
          <FieldGrid columnGap="8" rowGap="2.5">
            {SCORE_CATEGORIES.map((category) => (
              <Slider
                key={category}
                label={t(`matching.categories.${category}`)}
                valueText={t('matching.share', {
                  weight: weights[category],
                  share: format.percent((weights[category] / total) * 100),
                })}
                {...WEIGHT}
                step={STEP}
                disabled={readOnly}
                value={weights[category]}
                onChange={(weight) =>
                  onChange({ ...policy, criteriaWeights: { ...weights, [category]: weight } })
                }
              />
            ))}
          </FieldGrid>
        </chakra.fieldset>
      </Box>
    </Stack>
  );
}
