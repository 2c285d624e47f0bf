import type { DecisionRecord } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { Box, Card, List, ListRow, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useHappening } from '../timeline/use-happening';
import { useStrings } from './strings';

function Move({ move }: { move: DecisionRecord['moves'][number] }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { at, undone, confirms } = move;
  const { icon, title, details, author } = useHappening({
    id: at,
    type: 'move',
    at,
    by: move.by ?? move.addedBy ?? null,
    move,
  });
  const notes = [
    ...details,
    undone && t('moves.undone', { name: undone.by.name, at: format.dateTime(undone.at) }),
  ];
  return (
    <ListRow align="start" gap="3" py="2.5" textStyle="detail" breakInside="avoid">
      <Box pt="0.5">{icon}</Box>
      <Box minW="0">
        <Text fontWeight="medium">{confirms ? t('moves.confirmed') : title}</Text>
        <Text>{[author, format.dateTime(at)].join(' · ')}</Text>
        {notes.filter(Boolean).map((note, index) => (
          <Text key={index} color="fg.muted">
            {note}
          </Text>
        ))}
      </Box>
    </ListRow>
  );
}

export function Moves({ record }: { record: DecisionRecord }): ReactNode {
  const t = useStrings();
  return (
    <Card flush title={t('moves.title')} aside={record.awaitingConfirmation && t('moves.unconfirmed')}>
      <List>
        {record.moves.map((move, index) => (
          <Move key={index} move={move} />
        ))}
      </List>
    </Card>
  );
}
