import { useQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { Button, DocumentTitle, EmptyState, ErrorState, PageSkeleton } from '@muster/web/ui';
import { CircleArrowUp } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Navigate, useRoutes, type RouteObject } from 'react-router-dom';
import { useStrings } from '../strings';
import { Forbidden } from './forbidden';
import { NeedsNewerShell, remoteQuery } from './load-remote';
import { useMayOpen } from './sections';

function Screens({ routes = [] }: { routes?: RouteObject[] }): ReactNode {
  return useRoutes([...routes, { path: '*', element: <Navigate to="/" replace /> }]);
}

interface SectionProps {
  remote: string;
  section: string;
}

function LoadedSection({ remote, section }: SectionProps): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const { data, error, refetch } = useQuery(remoteQuery(remote));

  // The page says what to do; the operator finds the cause here.
  useEffect(() => {
    if (error) console.error(`The remote "${remote}" did not load.`, error);
  }, [remote, error]);

  if (data) return <Screens routes={data.sections[section]} />;
  if (!error) return <PageSkeleton />;
  return (
    <>
      <DocumentTitle title={t('remote.failed')} />
      {error instanceof NeedsNewerShell ? (
        <EmptyState
          role="alert"
          level="h1"
          icon={<CircleArrowUp />}
          title={t('remote.tooNew')}
          description={t('remote.tooNewAdvice')}
        >
          <Button onClick={() => location.reload()}>{common('errors.refresh')}</Button>
        </EmptyState>
      ) : (
        <ErrorState
          level="h1"
          title={t('remote.failed')}
          description={t('remote.failedAdvice')}
          onRetry={() => void refetch()}
        />
      )}
    </>
  );
}

export function RemoteSection(props: SectionProps): ReactNode {
  const mayOpen = useMayOpen();
  return mayOpen(props.section) ? <LoadedSection {...props} /> : <Forbidden />;
}
