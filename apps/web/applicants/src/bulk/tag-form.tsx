import { LIMITS } from '@muster/contracts/plain';
import { apiQuery, keepPreviousData, useQuery } from '@muster/web/api';
import { Button, Flex, Form, TextField } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useStrings } from '../list/strings';
import type { Order } from './bulk-actions';

const SUGGESTED = 8;

export function TagForm({ onOrder }: { onOrder(order: Order): Promise<void> }): ReactNode {
  const t = useStrings();
  const form = useForm({ defaultValues: { tag: '' } });
  const typed = useWatch({ control: form.control, name: 'tag' }).trim();
  const facets = useQuery({
    ...apiQuery('GET /applicants/facets', { query: { tag: typed.slice(0, LIMITS.tagCharacters) } }),
    placeholderData: keepPreviousData,
  });

  function check(text: string): true | string {
    const { length } = text.trim();
    return length === 0 ? t('bulk.tagEmpty') : length <= LIMITS.tagCharacters || t('bulk.tagLong');
  }

  function take(tag: string): void {
    form.setValue('tag', tag, { shouldValidate: true });
    form.setFocus('tag');
  }

  return (
    <Form
      form={form}
      failure={t('bulk.failed')}
      onSubmit={({ tag }, intent) =>
        onOrder({ kind: intent === 'untag' ? 'untag' : 'tag', tags: [tag.trim()] })
      }
    >
      <TextField
        label={t('filters.tag')}
        autoComplete="off"
        error={form.formState.errors.tag}
        {...form.register('tag', { validate: check })}
      />
      <Flex wrap="wrap" gap="1" mt="-2" _empty={{ display: 'none' }}>
        {facets.data?.data.tags.slice(0, SUGGESTED).map((tag) => (
          <Button
            key={tag}
            h="auto"
            minH="6"
            maxW="full"
            px="2"
            fontSize="xs"
            whiteSpace="normal"
            overflowWrap="anywhere"
            onClick={() => take(tag)}
          >
            {tag}
          </Button>
        ))}
      </Flex>
      <Flex gap="2" wrap="wrap">
        <Button type="submit" variant="solid" busy={form.formState.isSubmitting}>
          {t('bulk.addTag')}
        </Button>
        <Button type="submit" value="untag">
          {t('bulk.removeTag')}
        </Button>
      </Flex>
    </Form>
  );
}
