import { api, apiQuery, queryClient, useMutation, useQuery } from '@muster/web/api';
import { Card, Loaded, RowsSkeleton, SwitchField, toast, useErrorMessage } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

export function Asking(): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const reading = apiQuery('GET /analytics/fairness/settings');
  const settings = useQuery(reading);
  const saving = useMutation({
    // One after another, so that the last click wins.
    scope: { id: 'self-identification' },
    mutationFn: (asksSelfIdentification: boolean) =>
      api('PUT /analytics/fairness/settings', { body: { asksSelfIdentification } }),
    onSuccess(answer) {
      queryClient.setQueryData(reading.queryKey, answer);
      toast.success(t(answer.data.asksSelfIdentification ? 'asking.on' : 'asking.off'));
    },
    onError: (error) => toast.error(messageOf(error, t('asking.saveFailed'))),
  });

  return (
    <Card>
      <Loaded query={settings} failure={t('asking.failed')} skeleton={<RowsSkeleton rows={1} />}>
        {({ data }) => (
          <SwitchField
            label={t('asking.label')}
            hint={t('asking.hint')}
            value={saving.isPending ? saving.variables : data.asksSelfIdentification}
            onChange={saving.mutate}
          />
        )}
      </Loaded>
    </Card>
  );
}
