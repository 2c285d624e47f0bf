import { api, apiQuery, useMutation, useQuery } from '@muster/web/api';
import { setCompany, useCompany } from '@muster/web/session';
import {
  Card,
  Facts,
  Loaded,
  Notice,
  RowsSkeleton,
  Stack,
  SwitchField,
  toast,
  useErrorMessage,
} from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

/** Saved at once and by itself, so that sending resumes out is never a side effect of another change. */
export function ModelCard(): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const company = useCompany();
  const status = useQuery(apiQuery('GET /scoring-model'));
  const { mutate, isPending, variables } = useMutation({
    scope: { id: 'model scoring' },
    mutationFn: (enableModelScoring: boolean) =>
      api('PUT /companies/:companyId/settings', {
        params: { companyId: company._id },
        body: { enableModelScoring },
      }),
    onSuccess({ data: settings }) {
      setCompany({ ...company, settings });
      toast.success(t(settings.enableModelScoring ? 'model.turnedOn' : 'model.turnedOff'));
    },
    onError: (error) => toast.error(messageOf(error, t('saveFailed'))),
  });
  const isOn = isPending ? variables : company.settings.enableModelScoring;

  return (
    <Card title={t('model.title')}>
      <Loaded query={status} failure={t('model.failed')} skeleton={<RowsSkeleton rows={2} />}>
        {({ data: { model, dailyCalls, today, last30Days } }) => (
          <Stack gap="4">
            {!model && <Notice tone="neutral">{t('model.notConfigured')}</Notice>}
            {(model || isOn) && (
              <SwitchField label={t('model.switch')} hint={t('model.hint')} value={isOn} onChange={mutate} />
            )}
            {model && (
              <Facts
                templateColumns={{ sm: 'repeat(2, minmax(0, 1fr))' }}
                facts={[
                  { label: t('model.name'), value: `${model.name} (${model.provider})` },
                  {
                    label: t('model.today'),
                    value: t('model.ofCap', { calls: today.calls, cap: dailyCalls }),
                  },
                  { label: t('model.month'), value: t('model.calls', last30Days) },
                  { label: t('model.monthTokens'), value: t('model.tokens', last30Days) },
                ]}
              />
            )}
          </Stack>
        )}
      </Loaded>
    </Card>
  );
}
