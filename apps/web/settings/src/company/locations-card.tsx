import { DEFAULT_COUNTRY } from '@muster/contracts/plain';
import { Box, Button, Card, Flex, Grid, IconButton, Stack, Text, TextField } from '@muster/web/ui';
import { Plus, Trash2 } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useFieldArray, type UseFormReturn } from 'react-hook-form';
import { useStrings } from '../strings';
import type { CompanyValues } from './company-values';

const MOST_LOCATIONS = 100;

const PARTS = [
  { name: 'address', maxLength: 200, span: { base: 2, md: 4 } },
  { name: 'city', maxLength: 100, span: { base: 1, md: 2 } },
  { name: 'state', maxLength: 100, span: { base: 1, md: 2 } },
  { name: 'zip', maxLength: 20, span: { base: 1, md: 2 } },
  { name: 'country', maxLength: 100, span: { base: 1, md: 2 } },
] as const;

export function LocationsCard({ form }: { form: UseFormReturn<CompanyValues> }): ReactNode {
  const t = useStrings();
  const { fields, append, remove } = useFieldArray({ control: form.control, name: 'locations' });
  const addButton = useRef<HTMLButtonElement>(null);

  function add(): void {
    const country = form.getValues('locations').at(-1)?.country ?? DEFAULT_COUNTRY;
    append({ address: '', city: '', state: '', country, zip: '' });
  }

  function removeAt(index: number): void {
    remove(index);
    addButton.current?.focus();
  }

  return (
    <Card title={t('company.locations.heading')}>
      <Stack gap="3">
        {fields.length === 0 && (
          <Text textStyle="detail" color="fg.muted">
            {t('company.locations.empty')}
          </Text>
        )}
        {fields.map(({ id }, index) => (
          <Flex
            key={id}
            role="group"
            aria-label={t('company.locations.numbered', { number: index + 1 })}
            align="start"
            gap="2"
            pb="4"
            borderBottomWidth="1px"
            borderColor="border.muted"
          >
            <Grid flex="1" gap="3" templateColumns={{ base: '1fr 1fr', md: 'repeat(6, 1fr)' }}>
              {PARTS.map(({ name, maxLength, span }) => (
                <Box key={name} minW="0" gridColumn={{ base: `span ${span.base}`, md: `span ${span.md}` }}>
                  <TextField
                    label={t(`company.locations.parts.${name}`)}
                    maxLength={maxLength}
                    error={form.formState.errors.locations?.[index]?.[name]}
                    {...form.register(`locations.${index}.${name}`)}
                  />
                </Box>
              ))}
            </Grid>
            <IconButton
              mt="7"
              label={t('company.locations.remove', { number: index + 1 })}
              onClick={() => removeAt(index)}
            >
              <Trash2 />
            </IconButton>
          </Flex>
        ))}
        <Button ref={addButton} alignSelf="start" disabled={fields.length >= MOST_LOCATIONS} onClick={add}>
          <Plus />
          {t('company.locations.add')}
        </Button>
      </Stack>
    </Card>
  );
}
