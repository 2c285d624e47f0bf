import type { Note } from '@muster/contracts';
import { api, queryClient } from '@muster/web/api';
import { useUser } from '@muster/web/session';
import { Badge, Box, chakra, Flex, flushSync, IconButton, Stack, Text, TimeAgo } from '@muster/web/ui';
import { Lock, Pencil } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { ConfirmDeletion } from '../detail/confirm-deletion';
import { useStrings } from '../strings';
import { piecesOf } from './mentions';
import { NoteEditor, type NoteDraft } from './note-editor';

/** Awaited, so that the note's old words never show again. */
const reloadTimeline = (): Promise<void> =>
  queryClient.invalidateQueries({ queryKey: ['GET /applicants/:id/timeline'] });

function NoteText({ text, mentions }: Note): ReactNode {
  return (
    <Text whiteSpace="pre-wrap" overflowWrap="anywhere" unicodeBidi="plaintext">
      {piecesOf(text, mentions).map((piece, index) =>
        piece.member ? (
          <chakra.span key={index} color="accent.fg" fontWeight="medium">
            {piece.text}
          </chakra.span>
        ) : (
          piece.text
        ),
      )}
    </Text>
  );
}

export function NoteEntry({ note, otherJob }: { note: Note; otherJob?: string }): ReactNode {
  const t = useStrings();
  const isMine = useUser()._id === note.by.userId;
  const [draft, setDraft] = useState<NoteDraft>();
  const editButton = useRef<HTMLButtonElement>(null);
  const params = { id: note.applicantId, noteId: note._id };

  function stopEditing(): void {
    flushSync(() => setDraft(undefined));
    editButton.current?.focus();
  }

  if (draft)
    return (
      <NoteEditor
        applicantId={note.applicantId}
        label={t('notes.edit')}
        action={t('correct.save')}
        autoFocus
        draft={draft}
        onChange={setDraft}
        onCancel={stopEditing}
        onSave={async (body) => {
          await api('PUT /applicants/:id/notes/:noteId', { params, body });
          await reloadTimeline();
          stopEditing();
        }}
      />
    );

  return (
    <Stack gap="1" px="2.5" py="2" mt="-2" borderWidth="1px" borderRadius="l2" bg="bg.subtle">
      <Flex align="start" gap="1">
        <Box flex="1" minW="0" color="fg.muted">
          <chakra.span color="fg" fontWeight="medium" me="1.5">
            {note.by.name}
          </chakra.span>{' '}
          <chakra.span fontSize="xs" whiteSpace="nowrap">
            <TimeAgo instant={note.at} />
            {note.editedAt && ` · ${t('notes.edited')}`}
          </chakra.span>
        </Box>
        {isMine && (
          <Flex my="-1.5" me="-2">
            <IconButton ref={editButton} label={t('notes.edit')} onClick={() => setDraft(note)}>
              <Pencil />
            </IconButton>
            <ConfirmDeletion
              title={t('notes.delete')}
              onDelete={() => api('DELETE /applicants/:id/notes/:noteId', { params }).then(reloadTimeline)}
            />
          </Flex>
        )}
      </Flex>
      <NoteText {...note} />
      <Flex gap="1.5" wrap="wrap" _empty={{ display: 'none' }}>
        {note.isPrivate && (
          <Badge tone="warning">
            <Lock />
            {t('notes.private')}
          </Badge>
        )}
        {otherJob !== undefined && <Badge>{t('notes.otherJob', { job: otherJob })}</Badge>}
      </Flex>
    </Stack>
  );
}
