import { Button, chakra, Flex, IconButton, Stack, TextField } from '@muster/web/ui';
import { Plus, X } from 'lucide-react';
import type { ClipboardEvent, ReactNode } from 'react';
import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import { useStrings } from '../strings';
import { DraftButton } from '../writing';
import { toBody, toRows, toTexts, type JobValues } from './job-values';

/** A list with a row for each entry. Enter starts the next row, and a pasted list becomes rows. */
export function TextRows({ name }: { name: 'requirements' | 'responsibilities' | 'benefits' }): ReactNode {
  const t = useStrings();
  const { register, control, getValues, setFocus } = useFormContext<JobValues>();
  const { fields, insert, remove, replace } = useFieldArray({ control, name });
  const rows = useWatch({ control, name });

  function pasteLines(event: ClipboardEvent, index: number): void {
    const lines = event.clipboardData
      .getData('text')
      .split(/[\r\n]+/)
      .map((line) => line.replace(/^\s*[-*•]\s+/, '').trim())
      .filter(Boolean);
    if (lines.length < 2) return;
    event.preventDefault();
    const rowIsEmpty = !getValues(`${name}.${index}.text`);
    insert(
      index + 1,
      lines.map((text) => ({ text })),
      { shouldFocus: false },
    );
    if (rowIsEmpty) remove(index);
  }

  function removeRow(index: number): void {
    setFocus(`${name}.${index === 0 ? 1 : index - 1}.text`);
    remove(index);
  }

  return (
    <chakra.fieldset minW="0">
      <chakra.legend mb="1.5" textStyle="detail" fontWeight="medium">
        {t(`fields.${name}`)}
      </chakra.legend>
      <Stack gap="2">
        {fields.map(({ id }, index) => (
          <Flex key={id} align="center" gap="1">
            <TextField
              label={t(`rows.${name}.row`, { number: index + 1 })}
              hideLabel
              maxLength={2000}
              onKeyDown={({ key, nativeEvent }) =>
                key === 'Enter' && !nativeEvent.isComposing && insert(index + 1, { text: '' })
              }
              onPaste={(event) => pasteLines(event, index)}
              {...register(`${name}.${index}.text`)}
            />
            {fields.length > 1 && (
              <IconButton
                label={t(`rows.${name}.remove`, { number: index + 1 })}
                onClick={() => removeRow(index)}
              >
                <X />
              </IconButton>
            )}
          </Flex>
        ))}
        <Button variant="ghost" alignSelf="start" px="2" onClick={() => insert(fields.length, { text: '' })}>
          <Plus />
          {t(`rows.${name}.add`)}
        </Button>
        {name !== 'benefits' && (
          <DraftButton
            field={name}
            job={() => toBody(getValues())}
            value={toTexts(rows)}
            onChange={(texts) => replace(toRows(texts))}
          />
        )}
      </Stack>
    </chakra.fieldset>
  );
}
