import type { Interview } from '@muster/contracts';
import { useCommonStrings } from '@muster/web/i18n';
import { Card, Loaded } from '@muster/web/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

interface Props {
  title: string;
  query: UseQueryResult<Interview[]>;
  hint?: ReactNode;
  children: ReactNode;
}

/** A week or a month. Its grid stands, empty, while the interviews load, so that turning the page does not flash. */
export function PeriodCard({ title, query, hint, children }: Props): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  return (
    <Card flush title={title} aside={query.isPending ? common('loading') : hint} aria-busy={query.isPending}>
      <Loaded query={query} failure={t('failed')} skeleton={children}>
        {() => children}
      </Loaded>
    </Card>
  );
}
