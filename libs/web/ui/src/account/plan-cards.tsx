import { Box, Stack } from '@chakra-ui/react';
import { PLAN_NAMES, PLANS, UNLIMITED, type PlanName } from '@muster/contracts/plain';
import { useFormat } from '@muster/web/i18n';
import type { ReactNode } from 'react';
import { RadioCards } from '../forms/radio-cards';
import { useStrings } from '../strings';

function PlanTerms({ price, maxJobs, maxApplicants }: (typeof PLANS)[PlanName]): ReactNode {
  const t = useStrings();
  const format = useFormat();
  return (
    <Stack as="span" gap="0" mt="1">
      <Box as="span" mb="2">
        <Box as="span" textStyle="title" color="fg" me="1">
          {format.money(price, 'USD')}
        </Box>
        {t('plans.perMonth')}
      </Box>
      <span>{maxJobs === UNLIMITED ? t('plans.unlimitedJobs') : t('plans.jobs', { count: maxJobs })}</span>
      <span>
        {maxApplicants === UNLIMITED
          ? t('plans.unlimitedApplicants')
          : t('plans.applicants', { count: maxApplicants })}
      </span>
    </Stack>
  );
}

/** Takes the `field` of a react-hook-form `Controller`. */
export function PlanCards({
  value,
  onChange,
}: {
  value: PlanName;
  onChange(plan: PlanName): void;
}): ReactNode {
  const t = useStrings();
  const options = PLAN_NAMES.map((name) => ({
    value: name,
    label: name,
    description: <PlanTerms {...PLANS[name]} />,
  }));
  return <RadioCards label={t('plans.label')} hideLabel {...{ options, value, onChange }} />;
}
