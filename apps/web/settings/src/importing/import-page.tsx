import { apiQuery, useQuery } from '@muster/web/api';
import { useRole } from '@muster/web/session';
import { Card, EmptyState, LinkButton, Loaded, Stack, useUrlState } from '@muster/web/ui';
import { ArrowLeft, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { History } from './history';
import { Outcome } from './outcome';
import { Preview } from './preview';
import { useStrings } from './strings';
import { UploadCard } from './upload-card';

const BUSY_STATES = ['checking', 'importing', 'undoing'];
/** The live stream brings each step. This is for when it is down. */
const POLL_MS = 3000;

function OneImport({ importId }: { importId: string }): ReactNode {
  const t = useStrings();
  const query = useQuery({
    ...apiQuery('GET /imports/:importId', { params: { importId } }),
    refetchInterval: ({ state }) => BUSY_STATES.includes(state.data?.data.state ?? '') && POLL_MS,
  });
  return (
    <Stack gap="4">
      <LinkButton to="/settings/import" variant="ghost" alignSelf="start" px="2" ms="-2" my="-2">
        <ArrowLeft />
        {t('back')}
      </LinkButton>
      <Loaded query={query} failure={t('loadFailed')}>
        {({ data }) =>
          data.preview && data.choices ? (
            <Preview run={data} preview={data.preview} saved={data.choices} />
          ) : (
            <Outcome run={data} />
          )
        }
      </Loaded>
    </Stack>
  );
}

/** `?import=` names the one that is open. */
export function ImportPage(): ReactNode {
  const t = useStrings();
  const role = useRole();
  const [params] = useUrlState();
  const importId = params.get('import');

  if (role !== 'admin' && role !== 'recruiter')
    return (
      <Card>
        <EmptyState icon={<Lock />} title={t('forbidden.title')} description={t('forbidden.description')} />
      </Card>
    );
  if (importId) return <OneImport key={importId} importId={importId} />;
  return (
    <Stack gap="4">
      <UploadCard />
      <History />
    </Stack>
  );
}
