import type { ImportPreview } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { Badge, Box, Flex, ListRow, Text, useSourceName, useStageName } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { RowsCard } from './rows-card';
import { useStrings } from './strings';

const line = (...parts: unknown[]): string => parts.filter(Boolean).join(' · ');

export function SampleCard({ sample }: Pick<ImportPreview, 'sample'>): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const stageName = useStageName();
  const sourceName = useSourceName();
  return (
    <RowsCard title={t('sample.title')} rows={sample} first={3}>
      {({
        row,
        personalInfo: { firstName, lastName, email, phone, location },
        position,
        status,
        source,
        tags,
        notes,
        resume,
        createdAt,
      }) => (
        <ListRow key={row} alignItems="start">
          <Box flex="1" minW="0">
            <Flex justify="space-between" wrap="wrap" columnGap="3">
              <Text fontWeight="medium">{[firstName, lastName].join(' ')}</Text>
              <Badge>{stageName({ id: status.current, name: status.stage.name })}</Badge>
            </Flex>
            <Text color="fg.muted">{line(email, phone, location)}</Text>
            <Text color="fg.muted">
              {line(
                position.title,
                createdAt && t('sample.applied', { date: format.longDate(format.calendarDate(createdAt)) }),
                sourceName(source.platform),
                tags.join(', '),
                notes.length > 0 && t('sample.notes', { count: notes.length }),
                resume?.fileName,
              )}
            </Text>
          </Box>
        </ListRow>
      )}
    </RowsCard>
  );
}
