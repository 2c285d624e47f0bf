import { LIMITS, type SectionType } from '@muster/contracts/plain';
import {
  Card,
  FieldGrid,
  Flex,
  IconButton,
  Popover,
  Stack,
  Text,
  TextAreaField,
  TextField,
} from '@muster/web/ui';
import { ArrowDown, ArrowUp, Paintbrush, Trash2 } from 'lucide-react';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import { ItemsField } from './items-field';
import { useStrings } from './strings';
import { StyleFields } from './style-fields';
import { useVariableRule } from './use-variable-rule';
import { hasItems, type TemplateValues } from './values';

interface Props {
  index: number;
  count: number;
  type: SectionType;
  onMove(to: number): void;
  onRemove(): void;
}

export function SectionCard({ index, count, type, onMove, onRemove }: Props): ReactNode {
  const t = useStrings();
  const rule = useVariableRule();
  const { register, getValues } = useFormContext<TemplateValues>();
  const errors = useFormState<TemplateValues>().errors.sections?.[index];
  const name = `sections.${index}` as const;
  // A template saved through the API may use a field that its type seldom needs.
  const [given] = useState(() => getValues(name));
  const hasTitle = given.title !== '' || hasItems(type) || type === 'header' || type === 'content';
  const hasText = given.content !== '' || !(hasItems(type) || type === 'header');

  const mover = (step: -1 | 1, icon: ReactNode): ReactNode => {
    const isAtEnd = index + step < 0 || index + step >= count;
    function move({ currentTarget }: MouseEvent<HTMLElement>): void {
      if (isAtEnd) return;
      onMove(index + step);
      // An element that is moved in the page loses the focus.
      requestAnimationFrame(() => currentTarget.focus());
    }
    return (
      <IconButton label={t(step < 0 ? 'section.up' : 'section.down')} aria-disabled={isAtEnd} onClick={move}>
        {icon}
      </IconButton>
    );
  };

  return (
    <Card flush role="group" aria-label={t('section.name', { number: index + 1, type: t(`types.${type}`) })}>
      <Flex align="center" ps="4" pe="2" pt="1.5">
        <Text flex="1" textStyle="detail" fontWeight="semibold">
          {t(`types.${type}`)}
        </Text>
        <Popover
          label={t('style.title')}
          placement="bottom-end"
          trigger={
            <IconButton label={t('style.title')}>
              <Paintbrush />
            </IconButton>
          }
        >
          <StyleFields section={index} />
        </Popover>
        {mover(-1, <ArrowUp />)}
        {mover(1, <ArrowDown />)}
        <IconButton label={t('section.remove')} onClick={onRemove}>
          <Trash2 />
        </IconButton>
      </Flex>
      <Stack gap="2" px="4" pt="1" pb="3.5">
        {hasTitle && (
          <TextField
            hideLabel
            label={t('section.title')}
            placeholder={t(type === 'header' ? 'section.title' : 'section.optionalTitle')}
            maxLength={500}
            error={errors?.title}
            {...register(`${name}.title`, rule)}
          />
        )}
        {type === 'button' ? (
          <FieldGrid gap="2">
            <TextField
              label={t('section.label')}
              error={errors?.content}
              {...register(`${name}.content`, rule)}
            />
            <TextField
              label={t('section.link')}
              maxLength={2000}
              error={errors?.link}
              {...register(`${name}.link`, {
                validate: (link) =>
                  /^(\{\{|https?:\/\/|mailto:)/i.test(link.trim())
                    ? rule.validate(link)
                    : t('section.linkRule'),
              })}
            />
          </FieldGrid>
        ) : (
          hasText && (
            <TextAreaField
              hideLabel
              autoresize
              rows={1}
              label={t('section.text')}
              placeholder={t('section.text')}
              maxLength={LIMITS.messageCharacters}
              error={errors?.content}
              {...register(`${name}.content`, rule)}
            />
          )
        )}
        {hasItems(type) && <ItemsField section={index} kind={type === 'details' ? 'row' : 'step'} />}
      </Stack>
    </Card>
  );
}
