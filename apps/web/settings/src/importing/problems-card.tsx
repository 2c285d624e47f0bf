import type { ImportCounts, ImportProblem } from '@muster/contracts';
import { Badge, ListRow, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { RowsCard } from './rows-card';
import { useStrings } from './strings';

export function ProblemsCard({
  problems,
  counts,
}: {
  problems: ImportProblem[];
  counts: ImportCounts;
}): ReactNode {
  const t = useStrings();
  const total = counts.refused + counts.warned;
  return (
    <RowsCard
      title={t('problems.title')}
      lead={total > problems.length ? t('problems.first', { shown: problems.length, total }) : undefined}
      rows={problems}
      first={5}
    >
      {({ row, isRefused, reason }) => (
        <ListRow key={row} flexWrap="wrap" rowGap="1">
          <Text minW="16" fontWeight="medium">
            {t('row', { row })}
          </Text>
          <Text flex="1 1 16rem" order={{ base: 1, sm: 0 }}>
            {reason}
          </Text>
          <Badge tone={isRefused ? 'error' : 'warning'}>
            {t(isRefused ? 'problems.refused' : 'problems.warned')}
          </Badge>
        </ListRow>
      )}
    </RowsCard>
  );
}
