import { apiPages, useInfiniteQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { ConcernRow, type Scheduling } from '@muster/web/scheduling';
import { Button, Card, List, LoadMore, Notice } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useStrings } from '../strings';

/** Few enough to leave the calendar on the screen. */
const SHOWN_AT_FIRST = 2;

export function Concerns({ scheduling }: { scheduling: Scheduling }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const concerns = useInfiniteQuery(apiPages('GET /interviews/concerns'));
  const [showsAll, setShowsAll] = useState(false);
  if (!concerns.data) {
    const retry = <Button onClick={() => void concerns.refetch()}>{common('retry')}</Button>;
    return (
      concerns.isError && (
        <Notice tone="error" actions={retry}>
          {t('concerns.failed')}
        </Notice>
      )
    );
  }

  const { total } = concerns.data;
  // Candidates who wait for an answer come first, and then interviews by their start.
  const rows = concerns.data.rows.toSorted((one, other) =>
    (one.startTime ?? one.createdAt).localeCompare(other.startTime ?? other.createdAt),
  );
  if (rows.length === 0) return null;
  const toggle = (
    <Button variant="ghost" my="-1" me="-2" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
      {showsAll ? t('concerns.fewer') : t('concerns.all', { total })}
    </Button>
  );
  return (
    <Card flush title={t('concerns.title')} aside={total > SHOWN_AT_FIRST && toggle}>
      <List>
        {rows.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((concern) => (
          <ConcernRow key={concern._id} withLink concern={concern} scheduling={scheduling} />
        ))}
      </List>
      {showsAll && concerns.hasNextPage && <LoadMore query={concerns} failure={t('concerns.failed')} />}
    </Card>
  );
}
