import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Job } from '@muster/contracts';
import { api, useMutation } from '@muster/web/api';
import { IconButton, Popover, Stack, Text, toast, useErrorMessage } from '@muster/web/ui';
import { TeamField } from '../form/team-field';
import { showSaved } from '../job-query';
import { useStrings } from '../strings';

/** Each change is saved as it is made. */
export function EditTeam({ job }: { job: Job }): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const { mutate, isPending, variables } = useMutation({
    scope: { id: `team of ${job._id}` },
    mutationFn: (hiringTeam: string[]) =>
      api('PUT /jobs/:id', { params: { id: job._id }, body: { hiringTeam } }),
    onSuccess: ({ data }) => showSaved(data),
    onError: (error) => toast.error(messageOf(error, t('edit.failed'))),
  });

  return (
    <Popover
      label={t('team.edit')}
      placement="bottom-end"
      w="26rem"
      trigger={
        <IconButton label={t('team.edit')} my="-2" me="-2">
          <Pencil />
        </IconButton>
      }
    >
      <Stack gap="3" color="fg">
        <Text textStyle="detail" color="fg.muted">
          {t('team.about')}
        </Text>
        <TeamField value={isPending ? variables : job.hiringTeam} onChange={(ids) => mutate(ids)} />
      </Stack>
    </Popover>
  );
}
