import type { PremiumChanges, PremiumDistribution } from '@muster/contracts';
import { api, apiQuery, queryClient, useMutation } from '@muster/web/api';
import { useCompany } from '@muster/web/session';
import { ConfirmDialog, Stack, SwitchField, toast, useErrorMessage } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useStrings } from './strings';

const WHILE_ON = ['jobPostingsEnabled', 'easyApplyEnabled', 'autoSync'] as const;

/** Each is saved at once, apart from the page's other settings. */
export function Switches({ settings }: { settings: PremiumDistribution }): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const { _id: companyId } = useCompany();
  const [isAsking, setIsAsking] = useState(false);

  async function save(body: PremiumChanges): Promise<void> {
    const params = { companyId };
    await api('PUT /companies/:companyId/settings', { params, body: { premiumDistribution: body } });
    const { queryKey } = apiQuery('GET /job-target/companies/:companyId/status', { params });
    await queryClient.invalidateQueries({ queryKey });
    toast.success(t('switches.saved'));
  }
  const { mutate, isPending, variables } = useMutation({
    scope: { id: 'premium distribution' },
    mutationFn: save,
    onError: (error) => void toast.error(messageOf(error, t('switches.failed'))),
  });
  const shown = { ...settings, ...(isPending && variables) };

  return (
    <Stack gap="3">
      <SwitchField
        label={t('switches.enabled.label')}
        hint={t('switches.enabled.hint')}
        value={shown.enabled}
        onChange={(enabled) => (enabled || !settings.setupComplete ? mutate({ enabled }) : setIsAsking(true))}
      />
      {shown.enabled &&
        WHILE_ON.map((name) => (
          <SwitchField
            key={name}
            label={t(`switches.${name}.label`)}
            hint={t(`switches.${name}.hint`)}
            value={shown[name]}
            onChange={(value) => mutate({ [name]: value })}
          />
        ))}
      <ConfirmDialog
        open={isAsking}
        title={t('off.title')}
        description={t('off.warning')}
        action={t('off.action')}
        failure={t('switches.failed')}
        onConfirm={() => save({ enabled: false })}
        onClose={() => setIsAsking(false)}
      />
    </Stack>
  );
}
