import { Box, Button, Flex, TextField } from '@muster/web/ui';
import type { Editor } from '@tiptap/react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useStrings } from '../strings';
import { linkAddress } from './link-address';

export function LinkRow({ editor, onDone }: { editor: Editor; onDone(): void }): ReactNode {
  const t = useStrings();
  const [typed, setTyped] = useState(() => String(editor.getAttributes('link').href ?? ''));
  const [refused, setRefused] = useState(false);
  const isLink = editor.isActive('link');

  function close(): void {
    editor.view.focus();
    onDone();
  }

  function apply(): void {
    const href = linkAddress(typed);
    if (!href) return setRefused(true);
    if (isLink || !editor.state.selection.empty)
      editor.chain().extendMarkRange('link').setLink({ href }).run();
    else
      editor.commands.insertContent({
        type: 'text',
        text: typed.trim(),
        marks: [{ type: 'link', attrs: { href } }],
      });
    close();
  }

  function remove(): void {
    editor.commands.unsetLink();
    close();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    // Enter would send the job's form.
    event.preventDefault();
    if (event.key === 'Enter') apply();
    else close();
  }

  return (
    <Flex gap="2" px="2" pb="2" wrap="wrap" align="start">
      <Box flex="1 1 14rem">
        <TextField
          label={t('editor.address')}
          hideLabel
          placeholder={t('editor.address')}
          autoFocus
          inputMode="url"
          value={typed}
          error={refused ? { message: t('editor.badAddress') } : undefined}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={onKeyDown}
        />
      </Box>
      <Button size="md" onClick={apply}>
        {t('editor.setLink')}
      </Button>
      {isLink && (
        <Button size="md" variant="ghost" onClick={remove}>
          {t('editor.removeLink')}
        </Button>
      )}
    </Flex>
  );
}
