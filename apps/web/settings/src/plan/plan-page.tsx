import { PLANS, UNLIMITED, type PlanName } from '@muster/contracts/plain';
import { api, apiQuery, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { setCompany, useCompany } from '@muster/web/session';
import {
  Badge,
  Card,
  FieldGrid,
  Flex,
  Form,
  Loaded,
  Notice,
  PlanCards,
  Stack,
  Text,
  toast,
} from '@muster/web/ui';
import type { ReactNode } from 'react';
import { Controller, useWatch } from 'react-hook-form';
import { SaveBar } from '../common/save-bar';
import { useSavedForm } from '../common/use-saved-form';
import { useStrings } from '../strings';
import { UsageMeter } from './usage-meter';

function CurrentPlan(): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { name, status, endDate } = useCompany().subscription;
  return (
    <Stack gap="1" mb="5">
      <Flex align="center" gap="2.5">
        <Text textStyle="title">{name}</Text>
        <Badge tone={status === 'trial' ? 'info' : 'success'}>{t(`plan.status.${status}`)}</Badge>
      </Flex>
      <Text textStyle="detail" color="fg.muted">
        {t(`plan.trial.${status}`, { date: format.date(endDate) })}
      </Text>
    </Stack>
  );
}

function ChangePlan({ activeJobs }: { activeJobs: number }): ReactNode {
  const t = useStrings();
  const { _id: companyId, subscription } = useCompany();
  const form = useSavedForm({ name: subscription.name });
  const { isDirty, isSubmitting } = form.formState;
  const { maxJobs } = PLANS[useWatch({ control: form.control, name: 'name' })];

  async function save(chosen: { name: PlanName }): Promise<void> {
    const body = { subscription: chosen };
    setCompany((await api('PUT /companies/:companyId', { params: { companyId }, body })).data);
    form.reset(chosen);
    toast.success(t('plan.changed', chosen));
  }

  return (
    <Form form={form} onSubmit={save} failure={t('plan.changeFailed')}>
      <Card title={t('plan.change')}>
        <Stack gap="4">
          <Text textStyle="detail" color="fg.muted">
            {t('plan.noPayment')}
          </Text>
          <Controller control={form.control} name="name" render={({ field }) => <PlanCards {...field} />} />
          {isDirty && maxJobs !== UNLIMITED && activeJobs > maxJobs && (
            <Notice tone="warning" role="status">
              {t('plan.tooManyJobs', { used: activeJobs, limit: maxJobs })}
            </Notice>
          )}
        </Stack>
      </Card>
      <SaveBar {...{ isDirty, isSubmitting }} />
    </Form>
  );
}

export function PlanPage(): ReactNode {
  const t = useStrings();
  const { _id: companyId, subscription } = useCompany();
  const usage = useQuery({
    ...apiQuery('GET /companies/:companyId/usage', { params: { companyId } }),
    staleTime: 0,
  });

  return (
    <Stack gap="4">
      <Card title={t('plan.current')}>
        <CurrentPlan />
        <Loaded query={usage} failure={t('plan.usageFailed')}>
          {({ data: { activeJobs, applicants } }) => (
            <FieldGrid columnGap="8">
              <UsageMeter kind="activeJobs" used={activeJobs.used} limit={subscription.maxJobs} />
              <UsageMeter kind="applicants" used={applicants.used} limit={subscription.maxApplicants} />
            </FieldGrid>
          )}
        </Loaded>
      </Card>
      <ChangePlan activeJobs={usage.data?.data.activeJobs.used ?? 0} />
    </Stack>
  );
}
