import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { LinkButton } from '../controls/buttons';
import { DocumentTitle } from '../layout/page';
import { PageSkeleton, RowsSkeleton } from './skeletons';
import { ErrorState } from './states';

interface LoadedProps<Data> {
  query: Pick<UseQueryResult<Data>, 'data' | 'error'> & { refetch(): Promise<unknown> };
  /** What could not be done, such as "Failed to load jobs". */
  failure: string;
  children(data: Data): ReactNode;
}

/** A query's three states. Data that is on screen stays there when a refetch fails. */
export function Loaded<Data>({
  query,
  failure,
  skeleton = <RowsSkeleton />,
  children,
}: LoadedProps<Data> & { skeleton?: ReactNode }): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (query.error)
    return <ErrorState title={failure} error={query.error} onRetry={() => void query.refetch()} />;
  return skeleton;
}

/** The same, where the query is the whole page. */
export function LoadedPage<Data>({
  query,
  failure,
  back,
  children,
}: LoadedProps<Data> & { back: { to: string; label: string } }): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <PageSkeleton />;
  return (
    <ErrorState level="h1" title={failure} error={query.error} onRetry={() => void query.refetch()}>
      <DocumentTitle title={failure} />
      <LinkButton to={back.to}>{back.label}</LinkButton>
    </ErrorState>
  );
}
