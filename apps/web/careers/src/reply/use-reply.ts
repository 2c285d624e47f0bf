import { useEffect, useRef, useState } from 'react';
import type { Attachment, ReplyPage } from '@muster/contracts';
import { ApiError } from '@muster/contracts/client';
import { LIMITS } from '@muster/contracts/plain';
import { savedValues, saveValues } from '../apply/saved-draft';
import { uploadingClient } from '../apply/upload';
import { useIsHydrated, usePage } from '../shared/page-context';
import type { StringKey } from '../shared/translate';

type StoredFile = Pick<Attachment, '_id' | 'fileName' | 'size'>;

interface Draft {
  text: string;
  /** Those that the server has. */
  stored: StoredFile[];
  /** Those that it has yet to get. Unlike the rest, they do not outlast a reload. */
  waiting: File[];
}

export interface Reply extends Draft {
  page: ReplyPage;
  /** The share of the file that is on its way. */
  progress?: number;
  isPending: boolean;
  isSent: boolean;
  failure?: string;
  type(text: string): void;
  attach(files: File[]): void;
  remove(file: StoredFile | File): void;
  send(): Promise<void>;
}

const EMPTY: Draft = { text: '', stored: [], waiting: [] };

export const MOST = {
  files: LIMITS.attachments,
  megabytes: LIMITS.attachedBytes / 2 ** 20,
  characters: LIMITS.messageCharacters,
};

const REFUSALS: Partial<Record<ApiError['code'], StringKey>> = {
  REPLY_LINK_INVALID: 'reply.errors.linkInvalid',
  ATTACHMENT_NOT_FOUND: 'reply.errors.fileGone',
  ATTACHMENTS_TOO_LARGE: 'reply.limits',
  RATE_LIMITED: 'common.rateLimited',
};

function savedDraft(name: string): Draft {
  const { text = '', stored = '[]' } = savedValues(name) as Partial<Record<string, string>>;
  return { ...EMPTY, text, stored: JSON.parse(stored) as StoredFile[] };
}

export function useReply(token: string, firstPage: ReplyPage): Reply {
  const { t, api, apiUrl } = usePage();
  const [page, setPage] = useState(firstPage);
  const [edited, setEdited] = useState<Draft>();
  const [progress, setProgress] = useState<number>();
  const [state, setState] = useState<'writing' | 'pending' | 'sent'>('writing');
  const [failure, setFailure] = useState<string>();
  // State would be too late for a second tap that comes before the next render.
  const isBusy = useRef(false);
  const name = `reply:${token}`;
  const isHydrated = useIsHydrated();
  const draft = edited ?? (isHydrated ? savedDraft(name) : EMPTY);
  const params = { token };

  useEffect(() => {
    if (!edited) return;
    const { text, stored } = edited;
    saveValues(name, text || stored.length > 0 ? { text, stored: JSON.stringify(stored) } : {});
  }, [name, edited]);

  function edit(change: (now: Draft) => Partial<Draft>): void {
    setEdited((now = draft) => ({ ...now, ...change(now) }));
    setState((now) => (now === 'sent' ? 'writing' : now));
  }

  /** Gives the ids of the files that it stored. */
  async function upload(files: File[]): Promise<string[]> {
    const ids: string[] = [];
    for (const attachment of files) {
      setProgress(0);
      const { data } = await uploadingClient(apiUrl, setProgress)('POST /replies/:token/attachments', {
        params,
        attachment,
      });
      ids.push(data._id);
      edit(({ stored, waiting }) => ({
        stored: [...stored, data],
        waiting: waiting.filter((other) => other !== attachment),
      }));
    }
    setProgress(undefined);
    return ids;
  }

  async function attempt(work: () => Promise<'writing' | 'sent'>): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    setState('pending');
    try {
      setState(await work());
    } catch (error) {
      const refusal = error instanceof ApiError ? REFUSALS[error.code] : undefined;
      setFailure(t(refusal ?? 'reply.errors.failed', MOST));
      setProgress(undefined);
      setState('writing');
    }
    isBusy.current = false;
  }

  function attach(files: File[]): void {
    const kept: { size: number }[] = [...draft.stored, ...draft.waiting];
    const taken: File[] = [];
    setFailure(undefined);
    for (const file of files) {
      const all = [...kept, ...taken, file];
      const fits =
        all.length <= MOST.files && all.reduce((sum, { size }) => sum + size, 0) <= LIMITS.attachedBytes;
      if (fits && file.size > 0) taken.push(file);
      else setFailure(t(fits ? 'reply.errors.empty' : 'reply.errors.tooMuch', { ...MOST, name: file.name }));
    }
    edit(({ waiting }) => ({ waiting: [...waiting, ...taken] }));
    void attempt(() => upload([...draft.waiting, ...taken]).then(() => 'writing'));
  }

  async function send(): Promise<void> {
    const { text, stored, waiting } = draft;
    if (!text.trim() && stored.length + waiting.length === 0) return setFailure(t('reply.errors.blank'));
    if (text.length > MOST.characters) return setFailure(t('reply.errors.tooLong', MOST));
    setFailure(undefined);
    await attempt(async () => {
      const attachmentIds = [...stored.map(({ _id }) => _id), ...(await upload(waiting))];
      setPage((await api('POST /replies/:token', { params, body: { text, attachmentIds } })).data);
      // What was typed meanwhile has not been sent.
      edit((now) => ({ ...EMPTY, text: now.text === text ? '' : now.text }));
      return 'sent';
    });
  }

  return {
    ...draft,
    page,
    progress,
    isPending: state === 'pending',
    isSent: state === 'sent',
    failure,
    type: (text) => edit(() => ({ text })),
    attach,
    remove: (file) =>
      edit(({ stored, waiting }) => ({
        stored: stored.filter(({ _id }) => !('_id' in file) || _id !== file._id),
        waiting: waiting.filter((other) => other !== file),
      })),
    send,
  };
}
