import { Box, Button, Card, Flex, List } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useStrings } from './strings';

const MORE_AT_ONCE = 50;

interface RowsCardProps<Row> {
  title: string;
  lead?: string;
  rows: Row[];
  /** How many show at first. */
  first: number;
  children(row: Row): ReactNode;
}

/** A list that a file may make very long. */
export function RowsCard<Row>({ title, lead, rows, first, children }: RowsCardProps<Row>): ReactNode {
  const t = useStrings();
  const [shown, setShown] = useState(first);
  if (rows.length === 0) return null;
  return (
    <Card flush title={title}>
      {lead && (
        <Box
          px="4"
          py="2"
          bg="bg.subtle"
          borderBottomWidth="1px"
          borderColor="border.muted"
          textStyle="detail"
          color="fg.muted"
        >
          {lead}
        </Box>
      )}
      <List textStyle="detail" overflowWrap="anywhere">
        {rows.slice(0, shown).map(children)}
      </List>
      {rows.length > shown && (
        <Flex px="4" py="1.5" borderTopWidth="1px">
          <Button variant="ghost" ms="-3" onClick={() => setShown(shown + MORE_AT_ONCE)}>
            {t('more', { left: rows.length - shown })}
          </Button>
        </Flex>
      )}
    </Card>
  );
}
