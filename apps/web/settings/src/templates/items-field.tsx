import { Button, Flex, IconButton, Stack, TextField } from '@muster/web/ui';
import { Plus, X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useFieldArray, useFormContext, useFormState } from 'react-hook-form';
import { useStrings } from './strings';
import { useVariableRule } from './use-variable-rule';
import type { TemplateValues } from './values';

const MOST_ITEMS = 50;

export function ItemsField({ section, kind }: { section: number; kind: 'row' | 'step' }): ReactNode {
  const t = useStrings();
  const rule = useVariableRule();
  const { register } = useFormContext<TemplateValues>();
  const name = `sections.${section}.items` as const;
  const { fields, append, remove } = useFieldArray<TemplateValues, typeof name>({ name });
  const errors = useFormState<TemplateValues>().errors.sections?.[section]?.items;
  const addButton = useRef<HTMLButtonElement>(null);

  return (
    <Stack gap="1.5">
      {fields.map(({ id }, index) => (
        <Flex key={id} gap="1.5" align="start">
          {kind === 'row' && (
            <TextField
              hideLabel
              label={t('items.label', { number: index + 1 })}
              placeholder={t('items.labelPlaceholder')}
              maxLength={500}
              error={errors?.[index]?.label}
              {...register(`${name}.${index}.label`, rule)}
            />
          )}
          <TextField
            hideLabel
            label={t(`items.${kind}.value`, { number: index + 1 })}
            placeholder={t(`items.${kind}.placeholder`)}
            maxLength={500}
            error={errors?.[index]?.value}
            {...register(`${name}.${index}.value`, rule)}
          />
          <IconButton
            mt="0.5"
            label={t(`items.${kind}.remove`, { number: index + 1 })}
            onClick={() => {
              remove(index);
              addButton.current?.focus();
            }}
          >
            <X />
          </IconButton>
        </Flex>
      ))}
      <Button
        ref={addButton}
        variant="ghost"
        alignSelf="start"
        ms="-2"
        disabled={fields.length >= MOST_ITEMS}
        onClick={() => append({ label: '', value: '' })}
      >
        <Plus />
        {t(`items.${kind}.add`)}
      </Button>
    </Stack>
  );
}
