import { LIMITS, SECTION_TYPES, type SectionType } from '@muster/contracts/plain';
import { useCommonStrings } from '@muster/web/i18n';
import { Box, Button, Flex, isFilled, Stack, Text, TextField } from '@muster/web/ui';
import { Plus } from 'lucide-react';
import { useId, useRef, type FocusEvent, type ReactNode } from 'react';
import { useFieldArray, useFormContext, useFormState, type Path } from 'react-hook-form';
import { SectionCard } from './section-card';
import { useStrings } from './strings';
import { useVariableRule } from './use-variable-rule';
import { VariablePicker } from './variable-picker';
import { sectionValues, type TemplateValues } from './values';

type TextInput = HTMLInputElement | HTMLTextAreaElement;

const TAKES_VARIABLES = /^subject$|\.(title|content|link|label|value)$/;

const RANKS: Partial<Record<SectionType, number>> = { header: -2, greeting: -1, closing: 1, footer: 2 };

/** A header goes to the top, a footer to the end, and the body between greeting and closing. */
const placeFor = (type: SectionType, sections: { type: SectionType }[]): number =>
  sections.findLastIndex((section) => (RANKS[section.type] ?? 0) <= (RANKS[type] ?? 0)) + 1;

/** `takenNames` is given for a new template, which asks for a name. */
export function EditTab({ takenNames }: { takenNames?: string[] }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const rule = useVariableRule();
  const { register, setValue } = useFormContext<TemplateValues>();
  const { errors } = useFormState<TemplateValues>();
  const {
    fields,
    insert: insertSection,
    move,
    remove,
  } = useFieldArray<TemplateValues, 'sections'>({
    name: 'sections',
    rules: { required: true },
  });
  const box = useRef<HTMLDivElement>(null);
  const adders = useRef<HTMLDivElement>(null);
  const lastField = useRef<TextInput>(null);
  const addId = useId();
  const filled = isFilled(common('form.required'));

  function remember({ target }: FocusEvent): void {
    if (TAKES_VARIABLES.test(target.getAttribute('name') ?? '')) lastField.current = target as TextInput;
  }

  function insert(variable: string): void {
    const field = lastField.current?.isConnected
      ? lastField.current
      : box.current?.querySelector<TextInput>('[name="subject"]');
    if (!field) return;
    field.setRangeText(variable, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
    const caret = field.selectionEnd;
    setValue(field.name as Path<TemplateValues>, field.value, { shouldDirty: true, shouldValidate: true });
    field.focus();
    field.setSelectionRange(caret, caret);
  }

  return (
    <Flex ref={box} direction={{ base: 'column', md: 'row' }} gap={{ base: '3', md: '5' }} onFocus={remember}>
      <Stack flex="1" minW="0" gap="3">
        {takenNames && (
          <TextField
            label={t('name')}
            required
            maxLength={100}
            error={errors.key}
            {...register('key', {
              validate: (key) => (takenNames.includes(key.trim()) ? t('nameTaken') : filled(key)),
            })}
          />
        )}
        <TextField
          label={t('subject')}
          required
          maxLength={500}
          error={errors.subject}
          {...register('subject', { validate: { filled, known: rule.validate } })}
        />
        {fields.map(({ id, type }, index) => (
          <SectionCard
            key={id}
            {...{ index, type }}
            count={fields.length}
            onMove={(to) => move(index, to)}
            onRemove={() => {
              remove(index);
              adders.current?.focus({ preventScroll: true });
            }}
          />
        ))}
        <Box ref={adders} role="group" aria-labelledby={addId} tabIndex={-1} outline="none">
          <Text id={addId} mb="1.5" textStyle="detail" fontWeight="medium">
            {t('section.add')}
          </Text>
          <Flex wrap="wrap" gap="1.5">
            {SECTION_TYPES.map((type) => (
              <Button
                key={type}
                disabled={fields.length >= LIMITS.templateSections}
                onClick={() => insertSection(placeFor(type, fields), sectionValues({ type }))}
              >
                <Plus />
                {t(`types.${type}`)}
              </Button>
            ))}
          </Flex>
        </Box>
      </Stack>
      <VariablePicker onPick={insert} />
    </Flex>
  );
}
