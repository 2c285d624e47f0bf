import type { AuditorExport } from '@muster/contracts';
import { api, apiQuery, onApiOrigin, useMutation, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { Button, Card, Flex, Loaded, Stack, Text, toast, useErrorMessage } from '@muster/web/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

const WHILE_RUNNING_MS = 1000;
/** Sooner than a signed address ends. */
const OTHERWISE_MS = 600_000;

const isRunning = (exports: AuditorExport[] = []): boolean =>
  exports.some(({ state }) => state === 'running');

function Export({ year, state, rows, file, createdAt }: AuditorExport): ReactNode {
  const t = useStrings();
  const format = useFormat();
  return (
    <Flex align="center" wrap="wrap" columnGap="3" rowGap="1" textStyle="detail">
      {file && (
        <Button asChild type={undefined}>
          <a href={onApiOrigin(file.url)} download={file.fileName}>
            <Download />
            {file.fileName}
          </a>
        </Button>
      )}
      <Text color="fg.muted">{t(`export.${state}`, { year, rows, at: format.dateTime(createdAt) })}</Text>
    </Flex>
  );
}

export function AuditorExports({ year }: { year: number }): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const exports = useQuery({
    ...apiQuery('GET /analytics/fairness/exports'),
    refetchInterval: ({ state }) => (isRunning(state.data?.data) ? WHILE_RUNNING_MS : OTHERWISE_MS),
  });
  const starting = useMutation({
    mutationFn: () => api('POST /analytics/fairness/exports', { body: { year } }),
    onSuccess: () => exports.refetch(),
    onError: (error) => toast.error(messageOf(error, t('export.startFailed'))),
  });

  return (
    <Card title={t('export.title')}>
      <Stack gap="3" align="start">
        <Text textStyle="detail" color="fg.muted" maxW="48rem">
          {t('export.text')}
        </Text>
        <Button busy={starting.isPending || isRunning(exports.data?.data)} onClick={() => starting.mutate()}>
          {t('export.start', { year })}
        </Button>
        <Stack gap="2" aria-live="polite" _empty={{ mt: '-3' }}>
          <Loaded query={exports} failure={t('export.listFailed')} skeleton={null}>
            {({ data }) => data.map((each) => <Export key={each._id} {...each} />)}
          </Loaded>
        </Stack>
      </Stack>
    </Card>
  );
}
