import { chakra, Checkbox, Flex, SelectField, Stack } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { useStrings } from './strings';
import type { TemplateValues } from './values';

const FIRST_COLORS = { color: '#1a1d23', backgroundColor: '#eef0ff' };

function ColorField({ section, part }: { section: number; part: keyof typeof FIRST_COLORS }): ReactNode {
  const t = useStrings();
  const { value, onChange } = useController<TemplateValues, `sections.${number}.style.${typeof part}`>({
    name: `sections.${section}.style.${part}`,
  }).field;
  return (
    <Flex align="center" justify="space-between" gap="3" minH="8">
      <Checkbox
        label={t(`style.own.${part}`)}
        checked={value !== ''}
        onChange={(on) => onChange(on ? FIRST_COLORS[part] : '')}
      />
      {value && (
        <chakra.input
          type="color"
          aria-label={t(`style.${part}`)}
          w="10"
          h="8"
          cursor="pointer"
          value={value.length === 4 ? value.replace(/\w/g, '$&$&') : value}
          onChange={onChange}
        />
      )}
    </Flex>
  );
}

export function StyleFields({ section }: { section: number }): ReactNode {
  const t = useStrings();
  const { register } = useFormContext<TemplateValues>();
  return (
    <Stack gap="2">
      <SelectField
        label={t('style.textAlign')}
        options={(['left', 'center', 'right'] as const).map((value) => ({
          value,
          label: t(`style.${value}`),
        }))}
        {...register(`sections.${section}.style.textAlign`)}
      />
      <ColorField section={section} part="color" />
      <ColorField section={section} part="backgroundColor" />
    </Stack>
  );
}
