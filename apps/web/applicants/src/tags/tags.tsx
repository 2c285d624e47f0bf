import type { Applicant } from '@muster/contracts';
import { LIMITS } from '@muster/contracts/plain';
import { api, apiQuery, keepPreviousData, refreshAfter, useMutation, useQuery } from '@muster/web/api';
import { useCanHire } from '@muster/web/session';
import {
  BadgeList,
  Button,
  Flex,
  Popover,
  RemovableBadge,
  Stack,
  TextField,
  toast,
  useErrorMessage,
} from '@muster/web/ui';
import { Plus } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { showChange } from '../detail/cached-applicant';
import { useSuggestions } from '../detail/suggestions';
import { useStrings } from '../strings';

const SUGGESTED = 6;

interface TagChange {
  add: string[];
  remove: string[];
}

const has = (tags: string[], tag: string): boolean =>
  tags.some((other) => other.toLowerCase() === tag.toLowerCase());

function faultOf(tag: string, tags: string[]): 'empty' | 'tooLong' | 'exists' | 'tooMany' | undefined {
  if (!tag) return 'empty';
  if (tag.length > LIMITS.tagCharacters) return 'tooLong';
  if (has(tags, tag)) return 'exists';
  return tags.length >= LIMITS.tags ? 'tooMany' : undefined;
}

function useTagChange(id: string): (change: TagChange) => void {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const show = ({ add, remove }: TagChange): void =>
    showChange(id, ({ tags }) => ({
      tags: [...tags.filter((tag) => !has([...add, ...remove], tag)), ...add],
    }));
  return useMutation({
    // Quick changes reach the server in the order in which they were made.
    scope: { id: `tags:${id}` },
    mutationFn: (body: TagChange) => api('PATCH /applicants/:id/tags', { params: { id }, body }),
    onMutate: show,
    onError(error, { add, remove }) {
      show({ add: remove, remove: add });
      toast.error(messageOf(error, t(add.length > 0 ? 'tags.addFailed' : 'tags.removeFailed')));
    },
    onSettled: () => refreshAfter('applicant.tagged'),
  }).mutate;
}

function TagField({ tags, onAdd }: { tags: string[]; onAdd(tag: string): void }): ReactNode {
  const t = useStrings();
  const [text, setText] = useState('');
  const [fault, setFault] = useState<ReturnType<typeof faultOf>>();
  const typed = text.trim();
  const facets = useQuery({
    ...apiQuery('GET /applicants/facets', { query: { tag: typed.slice(0, LIMITS.tagCharacters) } }),
    placeholderData: keepPreviousData,
  });
  const unused = (facets.data?.data.tags ?? []).filter((tag) => !has(tags, tag));

  function add(tag: string): void {
    const found = faultOf(tag, tags);
    setFault(found);
    if (found) return;
    // In the company's own spelling, so that one tag does not become two.
    onAdd(unused.find((known) => has([known], tag)) ?? tag);
    setText('');
  }

  const suggestions = useSuggestions({
    label: t('tags.inUse'),
    items: unused.slice(0, SUGGESTED),
    textOf: (tag) => tag,
    onPick: add,
  });

  function takeKey(event: KeyboardEvent): void {
    if (!suggestions.takeKey(event) && event.key === 'Enter' && !event.nativeEvent.isComposing) add(typed);
  }

  return (
    <Stack gap="1.5">
      <TextField
        role="combobox"
        label={t('tags.name')}
        hideLabel
        placeholder={t('tags.placeholder')}
        autoComplete="off"
        enterKeyHint="done"
        error={
          fault && { message: t(`tags.faults.${fault}`, { length: LIMITS.tagCharacters, most: LIMITS.tags }) }
        }
        value={text}
        onChange={({ target }) => {
          setText(target.value);
          setFault(undefined);
        }}
        onKeyDown={takeKey}
        aria-expanded={Boolean(suggestions.list)}
        {...suggestions.aria}
      />
      {suggestions.list}
    </Stack>
  );
}

export function Tags({ applicant: { _id: id, tags } }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const change = useTagChange(id);
  const adder = useRef<HTMLButtonElement>(null);
  if (!useCanHire()) return <BadgeList items={tags} />;

  function remove(tag: string): void {
    change({ add: [], remove: [tag] });
    adder.current?.focus();
  }

  return (
    <Flex gap="1.5" wrap="wrap" align="center" my="-0.5">
      {tags.map((tag) => (
        <RemovableBadge key={tag} removeLabel={t('tags.remove', { tag })} onRemove={() => remove(tag)}>
          {tag}
        </RemovableBadge>
      ))}
      <Popover
        label={t('tags.add')}
        w="64"
        p="2"
        trigger={
          <Button ref={adder} variant="ghost" h="6" px="1.5" gap="1" ms={tags.length > 0 ? '0' : '-1.5'}>
            <Plus />
            {t('tags.add')}
          </Button>
        }
      >
        <TagField tags={tags} onAdd={(tag) => change({ add: [tag], remove: [] })} />
      </Popover>
    </Flex>
  );
}
