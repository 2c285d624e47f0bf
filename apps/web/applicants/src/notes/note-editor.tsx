import type { Note, Signature } from '@muster/contracts';
import { LIMITS } from '@muster/contracts/plain';
import { apiQuery, useMutation, useQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import {
  Box,
  Button,
  Flex,
  flushSync,
  Stack,
  SwitchField,
  Text,
  TextAreaField,
  useErrorMessage,
} from '@muster/web/ui';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useSuggestions } from '../detail/suggestions';
import { useStrings } from '../strings';
import { completionsAt, piecesOf } from './mentions';

const SUGGESTED = 6;

/** `mentions` are those picked from the suggestions, which tells two members of one name apart. */
export type NoteDraft = Pick<Note, 'text' | 'isPrivate' | 'mentions'>;

interface Props {
  applicantId: string;
  label: string;
  action: string;
  draft: NoteDraft;
  autoFocus?: boolean;
  onChange(draft: NoteDraft): void;
  onSave(body: { text: string; isPrivate: boolean; mentions: string[] }): Promise<void>;
  onCancel?(): void;
}

export function NoteEditor(props: Props): ReactNode {
  const { applicantId: id, label, action, draft, autoFocus, onChange, onSave, onCancel } = props;
  const { text, isPrivate, mentions } = draft;
  const t = useStrings();
  const common = useCommonStrings();
  const messageOf = useErrorMessage();
  const field = useRef<HTMLTextAreaElement>(null);
  const [caret, setCaret] = useState(0);
  const [wasTouched, setTouched] = useState(false);
  const isOpen = wasTouched || text !== '';
  const mentionable = useQuery({
    ...apiQuery('GET /applicants/:id/mentionable', { params: { id } }),
    enabled: isOpen,
  });
  const members = mentionable.data?.data ?? [];
  const { start, matches } = completionsAt(text, caret, members);

  // A browser would start before the words that are already there.
  useEffect(() => {
    const end = field.current?.value.length ?? 0;
    if (autoFocus) field.current?.setSelectionRange(end, end);
  }, [autoFocus]);

  const save = useMutation({
    async mutationFn() {
      // A name typed out in full counts too, however quickly it was typed.
      const known = mentionable.data ?? (text.includes('@') ? (await mentionable.refetch()).data : undefined);
      const pieces = piecesOf(text, [...mentions, ...(known?.data ?? [])]);
      await onSave({ text, isPrivate, mentions: pieces.flatMap(({ member }) => member?.userId ?? []) });
    },
  });

  function mention(member: Signature): void {
    const before = `${text.slice(0, start)}@${member.name} `;
    flushSync(() => {
      onChange({ ...draft, text: before + text.slice(caret), mentions: [member, ...mentions] });
      setCaret(before.length);
    });
    field.current?.setSelectionRange(before.length, before.length);
  }

  const suggestions = useSuggestions({
    label: t('notes.members'),
    items: matches.slice(0, SUGGESTED),
    textOf: ({ name }) => name,
    onPick: mention,
    prefersFirst: true,
  });

  function submit(): void {
    if (text.trim() && !save.isPending) save.mutate();
  }

  function takeKey(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      submit();
    } else if (event.key === 'Escape' && suggestions.list) {
      event.stopPropagation();
      setCaret(0);
    } else suggestions.takeKey(event);
  }

  return (
    <Stack gap="2">
      <TextAreaField
        ref={field}
        label={label}
        hideLabel
        placeholder={t('notes.placeholder')}
        rows={isOpen ? 3 : 1}
        minH={isOpen ? '20' : undefined}
        maxH="80"
        resize="none"
        css={{ fieldSizing: 'content' }}
        maxLength={LIMITS.noteCharacters}
        autoFocus={autoFocus}
        readOnly={save.isPending}
        error={save.error ? { message: messageOf(save.error, t('notes.failed')) } : undefined}
        value={text}
        onChange={({ target }) => {
          onChange({ ...draft, text: target.value });
          setCaret(target.selectionStart);
        }}
        onSelect={({ currentTarget }) => setCaret(currentTarget.selectionStart)}
        onFocus={() => setTouched(true)}
        onKeyDown={takeKey}
        {...suggestions.aria}
      />
      {suggestions.list && (
        <Box p="1" borderWidth="1px" borderRadius="l2" bg="bg.panel" boxShadow="xs">
          {suggestions.list}
        </Box>
      )}
      {isOpen && (
        <>
          <Flex align="center" gap="2" wrap="wrap" justify="end">
            <Box me="auto">
              <SwitchField
                label={t('notes.private')}
                value={isPrivate}
                onChange={(on) => onChange({ ...draft, isPrivate: on })}
              />
            </Box>
            {onCancel && <Button onClick={onCancel}>{common('cancel')}</Button>}
            <Button busy={save.isPending} disabled={!text.trim()} onClick={submit}>
              {action}
            </Button>
          </Flex>
          <Text fontSize="xs" color="fg.muted">
            {t(isPrivate ? 'notes.privateHint' : 'notes.publicHint')}
          </Text>
        </>
      )}
    </Stack>
  );
}
