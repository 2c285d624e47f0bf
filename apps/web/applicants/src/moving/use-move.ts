import type { Applicant, ApplicantRow, Stage } from '@muster/contracts';
import { api, ApiError, refreshAfter } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { toast, useErrorMessage, useStageName } from '@muster/web/ui';
import { useStrings } from './strings';

export interface Rejection {
  /** The id of one of the company's reasons. */
  rejectionReason?: string;
  reason?: string;
  /** False keeps the rejection from being mailed, and true mails even someone who was only added. */
  notify?: boolean;
}

interface MoveOptions extends Rejection {
  /** What the toasts call the applicant, where the real name is to stay hidden. */
  name?: string;
  /** The toast's Undo has taken the move back. */
  onUndone?(applicant: Applicant): void;
}

/** Neither promise rejects. A refusal is shown to the user and gives `undefined`, the cue to roll back. */
interface Mover {
  move(
    row: Pick<ApplicantRow, '_id' | 'personalInfo' | 'status'>,
    stage: Stage,
    options?: MoveOptions,
  ): Promise<Applicant | undefined>;
  undo(id: string, options?: Pick<MoveOptions, 'name'>): Promise<Applicant | undefined>;
}

const lastCalls = new Map<string, Promise<unknown>>();

/** Quick changes to one applicant reach the server in the order in which they were made. */
function inTurn<Result>(id: string, call: () => Promise<Result>): Promise<Result> {
  const turn = (lastCalls.get(id) ?? Promise.resolve()).then(call, call).finally(() => {
    if (lastCalls.get(id) === turn) lastCalls.delete(id);
    refreshAfter('applicant.moved');
  });
  lastCalls.set(id, turn);
  return turn;
}

let dismissLast: (() => void) | undefined;

/** One toast at a time, or a quick reviewer's screen would fill with them. */
function announce(...content: Parameters<typeof toast.success>): void {
  dismissLast?.();
  dismissLast = toast.success(...content);
}

export function useMove(): Mover {
  const t = useStrings();
  const common = useCommonStrings();
  const stageName = useStageName();
  const messageOf = useErrorMessage();
  const nameOf = ({ personalInfo }: Pick<ApplicantRow, 'personalInfo'>): string =>
    common('fullName', personalInfo).trim();

  const undo: Mover['undo'] = async (id, { name } = {}) => {
    try {
      const { data } = await inTurn(id, () => api('POST /applicants/:id/undo-move', { params: { id } }));
      announce(t('undone', { name: name ?? nameOf(data), stage: stageName(data.status.stage) }));
      return data;
    } catch (error) {
      toast.error(messageOf(error, t('undoFailed')));
      return undefined;
    }
  };

  async function explainStale(id: string, name: string): Promise<void> {
    const now = await api('GET /applicants/:id', { params: { id } }).catch(() => undefined);
    toast.info(now ? t('staleIn', { name, stage: stageName(now.data.status.stage) }) : t('stale', { name }));
  }

  const move: Mover['move'] = async (
    row,
    stage,
    { name = nameOf(row), onUndone, rejectionReason, reason, notify } = {},
  ) => {
    const id = row._id;
    const status = {
      stage: stage.id,
      from: row.status.stage.id,
      undoable: true,
      rejectionReason,
      reason,
      notify,
    };
    try {
      const { data } = await inTurn(id, () =>
        api('PUT /applicants/:id', { params: { id }, body: { status } }),
      );
      announce(t(stage.status === 'rejected' ? 'rejected' : 'moved', { name, stage: stageName(stage) }), {
        label: common('undo'),
        onClick: () => void undo(id, { name }).then((applicant) => applicant && onUndone?.(applicant)),
      });
      return data;
    } catch (error) {
      if (error instanceof ApiError && error.code === 'APPLICANT_MOVED') await explainStale(id, name);
      else toast.error(messageOf(error, t('failed', { name })));
      return undefined;
    }
  };

  return { move, undo };
}
