import { Button, chakra, Flex, Grid, IconButton, Text } from '@muster/web/ui';
import { Plus, X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useStrings } from '../strings';

interface RowsProps {
  title: string;
  about: string;
  rows: { id: string; name: string; fields: ReactNode }[];
  /** Of each row, from a tablet's width. */
  columns: string;
  addLabel: string;
  least: number;
  most: number;
  onAdd(): void;
  onRemove(index: number): void;
}

export function Rows({
  title,
  about,
  rows,
  columns,
  addLabel,
  least,
  most,
  onAdd,
  onRemove,
}: RowsProps): ReactNode {
  const t = useStrings();
  const addButton = useRef<HTMLButtonElement>(null);
  return (
    <chakra.fieldset minW="0">
      <chakra.legend textStyle="heading">{title}</chakra.legend>
      <Text mb="2" fontSize="xs" color="fg.muted">
        {about}
      </Text>
      {rows.map(({ id, name, fields }, index) => (
        <Flex
          key={id}
          role="group"
          aria-label={name}
          gap="1"
          mb="2"
          p="3"
          pe="1"
          borderWidth="1px"
          borderRadius="l2"
          bg="bg.subtle"
        >
          <Grid
            flex="1"
            minW="0"
            gap="3"
            alignItems="start"
            templateColumns={{ base: 'minmax(0, 1fr)', sm: columns }}
          >
            {fields}
          </Grid>
          <IconButton
            label={t('editor.remove', { name })}
            mt="7"
            disabled={rows.length <= least}
            onClick={() => {
              onRemove(index);
              requestAnimationFrame(() => addButton.current?.focus());
            }}
          >
            <X />
          </IconButton>
        </Flex>
      ))}
      <Button ref={addButton} disabled={rows.length >= most} onClick={onAdd}>
        <Plus />
        {addLabel}
      </Button>
    </chakra.fieldset>
  );
}
