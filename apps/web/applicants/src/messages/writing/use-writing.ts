import { LIMITS, unknownVariablesIn } from '@muster/contracts/plain';
import { api, refreshAfter } from '@muster/web/api';
import { userStorage } from '@muster/web/session';
import { useErrorMessage } from '@muster/web/ui';
import { useRef, useState } from 'react';
import { useStrings } from '../strings';
import { dispatchOf, EMPTY, isBlank, leftAfter, type Dispatch, type Draft } from './draft';

export interface Writing {
  draft: Draft;
  edit(changes: Partial<Draft>): void;
  attach(files: File[]): void;
  uploading: File[];
  /** Why the last send or upload failed. */
  problem?: string;
  canSend: boolean;
  isSending: boolean;
  /** Shows what is wrong with the draft, if anything is. */
  check(): boolean;
  /** Resolves with nothing if it failed, and then the draft is kept. */
  send<Result>(deliver: (dispatch: Dispatch) => Promise<Result>): Promise<Result | undefined>;
}

// `randomUUID` is missing on plain HTTP.
const newKey = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join('');

/** A draft that outlasts a reload under `name`, and the way to send it once. */
export function useWriting(name: string): Writing {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const [draft, setDraft] = useState<Draft>(() => ({ ...EMPTY, ...(userStorage.get(name) as Draft | null) }));
  const [uploading, setUploading] = useState<File[]>([]);
  const [problem, setProblem] = useState<string>();
  const [isSending, setSending] = useState(false);
  // State would be too late for a second Enter, and for an answer that comes after the member has left.
  const latest = useRef(draft);
  const isOnItsWay = useRef(false);

  function keep(next: Draft): void {
    latest.current = { ...next, key: newKey() };
    setDraft(latest.current);
    if (isBlank(next) && !next.subject) userStorage.remove(name);
    else userStorage.set(name, latest.current);
  }

  /** Resolves with why it failed, if it did. */
  async function upload(attachment: File): Promise<string | undefined> {
    const { attachments } = latest.current;
    if (attachments.length >= LIMITS.attachments) return t('write.tooMany', { most: LIMITS.attachments });
    if (attachments.reduce((sum, { size }) => sum + size, attachment.size) > LIMITS.attachedBytes)
      return t('write.tooLarge', { megabytes: LIMITS.attachedBytes / 2 ** 20 });
    try {
      const { _id, fileName, size } = (await api('POST /attachments', { attachment })).data;
      keep({ ...latest.current, attachments: [...latest.current.attachments, { _id, fileName, size }] });
      return undefined;
    } catch (error) {
      return messageOf(error, t('write.uploadFailed'));
    }
  }

  async function attach(files: File[]): Promise<void> {
    const refusals: string[] = [];
    setProblem(undefined);
    setUploading((earlier) => [...earlier, ...files]);
    for (const file of files) {
      const cause = await upload(file);
      if (cause) {
        refusals.push(t('write.notAttached', { name: file.name, cause }));
        setProblem(refusals.join('\n'));
      }
      setUploading((earlier) => earlier.filter((other) => other !== file));
    }
  }

  function check(): boolean {
    const { subject = '', content, sendAt } = latest.current;
    const [unknown] = [subject, content].flatMap(unknownVariablesIn);
    const fault =
      unknown !== undefined
        ? t('write.unknownVariable', { name: unknown })
        : content.length > LIMITS.messageCharacters
          ? t('write.tooLong', { most: LIMITS.messageCharacters })
          : sendAt && Date.parse(sendAt) < Date.now()
            ? t('later.passed')
            : undefined;
    setProblem(fault);
    return !fault;
  }

  const send: Writing['send'] = async (deliver) => {
    const sent = latest.current;
    if (isOnItsWay.current || isBlank(sent) || uploading.length > 0 || !check()) return undefined;
    isOnItsWay.current = true;
    setSending(true);
    try {
      const result = await deliver(dispatchOf(sent));
      keep(leftAfter(sent, latest.current));
      return result;
    } catch (error) {
      setProblem(messageOf(error, t('write.failed')));
      return undefined;
    } finally {
      isOnItsWay.current = false;
      setSending(false);
      refreshAfter('message.conversation-changed');
    }
  };

  return {
    draft,
    edit: (changes) => keep({ ...latest.current, ...changes }),
    attach: (files) => void attach(files),
    uploading,
    problem,
    canSend: !isBlank(draft) && uploading.length === 0,
    isSending,
    check,
    send,
  };
}
