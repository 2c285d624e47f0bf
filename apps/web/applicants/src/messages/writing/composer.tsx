import type { Conversation } from '@muster/contracts';
import { api } from '@muster/web/api';
import { Button, Dialog, DialogActions, IconButton, ReachNotice, Stack } from '@muster/web/ui';
import { Eye, SendHorizontal } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useStrings } from '../strings';
import { needsPreview } from './draft';
import { DraftEditor } from './draft-editor';
import { Preview } from './preview';
import { useWriting } from './use-writing';

const MOST_ROWS = 4;

/** A touch keyboard has no Shift+Enter, so there Enter must break the line. */
const isSendKey = ({ key, shiftKey, nativeEvent }: KeyboardEvent): boolean =>
  key === 'Enter' && !shiftKey && !nativeEvent.isComposing && !matchMedia('(pointer: coarse)').matches;

export function Composer({
  conversation,
  onSent,
}: {
  conversation: Conversation;
  onSent(): void;
}): ReactNode {
  const t = useStrings();
  const { applicantId, email } = conversation;
  const writing = useWriting(`message:${applicantId}`);
  const [isPreviewing, setPreviewing] = useState(false);
  const { draft, canSend, isSending } = writing;
  const sendLabel = t(draft.sendAt ? 'write.schedule' : 'write.send');

  async function send(): Promise<void> {
    setPreviewing(false);
    const sent = await writing.send((body) =>
      api('POST /conversations/:applicantId/messages', { params: { applicantId }, body }),
    );
    if (sent) onSent();
  }
  const preview = (): void => setPreviewing(canSend && !isSending && writing.check());
  const submit = (): void => (needsPreview(draft) ? preview() : void send());

  return (
    <Stack gap="2">
      <ReachNotice mail brief />
      <DraftEditor
        writing={writing}
        mostRows={MOST_ROWS}
        onKeyDown={(event) => {
          if (!isSendKey(event)) return;
          event.preventDefault();
          submit();
        }}
      >
        {!needsPreview(draft) && (
          <IconButton label={t('preview.title')} hideBelow="sm" disabled={!canSend} onClick={preview}>
            <Eye />
          </IconButton>
        )}
        <Button variant="solid" disabled={!canSend} busy={isSending} onClick={submit}>
          {needsPreview(draft) ? t('write.previewFirst') : sendLabel}
          <SendHorizontal />
        </Button>
      </DraftEditor>
      <Dialog
        wide
        open={isPreviewing}
        onClose={() => setPreviewing(false)}
        title={t('preview.title')}
        description={t('preview.to', { email })}
      >
        <Stack gap="3">
          <Preview applicantId={applicantId} draft={draft} />
          <ReachNotice mail />
          <DialogActions>
            <Button variant="solid" data-autofocus onClick={() => void send()}>
              {sendLabel}
            </Button>
          </DialogActions>
        </Stack>
      </Dialog>
    </Stack>
  );
}
