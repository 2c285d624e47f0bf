import { api, refreshAfter } from '@muster/web/api';
import { userStorage } from '@muster/web/session';
import { useState, type ReactNode } from 'react';
import { useStrings } from '../strings';
import { NoteEditor, type NoteDraft } from './note-editor';

interface Props {
  applicantId: string;
  autoFocus?: boolean;
  /** The note has been saved. */
  onDone?(): void;
}

const BLANK: NoteDraft = { text: '', isPrivate: false, mentions: [] };

function Composer({ applicantId, autoFocus, onDone }: Props): ReactNode {
  const t = useStrings();
  const storageKey = `note:${applicantId}`;
  const [draft, setDraft] = useState(() => (userStorage.get(storageKey) as NoteDraft | null) ?? BLANK);

  function keep(next: NoteDraft): void {
    setDraft(next);
    if (next.text) userStorage.set(storageKey, next);
    else userStorage.remove(storageKey);
  }

  return (
    <NoteEditor
      applicantId={applicantId}
      label={t('notes.write')}
      action={t('notes.add')}
      autoFocus={autoFocus}
      draft={draft}
      onChange={keep}
      onSave={async (body) => {
        await api('POST /applicants/:id/notes', { params: { id: applicantId }, body });
        keep(BLANK);
        refreshAfter('applicant.recorded');
        onDone?.();
      }}
    />
  );
}

/** Ctrl/Cmd-Enter saves. Each applicant has a draft of their own, which outlasts a reload. */
export function NoteComposer(props: Props): ReactNode {
  return <Composer key={props.applicantId} {...props} />;
}
