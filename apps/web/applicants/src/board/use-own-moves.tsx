import type { ApplicantRow, Stage } from '@muster/contracts';
import { useCommonStrings } from '@muster/web/i18n';
import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { RejectDialog } from '../moving/reject-dialog';
import { useMove, type Rejection } from '../moving/use-move';
import { movedTo, type OwnMove } from './own-moves';
import { useStrings } from './strings';

/** By then every column has been read again. */
const KEPT_MS = 60_000;

export type MoveTo = (row: ApplicantRow, stage: Stage) => void;

interface OwnMoves {
  moves: OwnMove[];
  /** It never changes, so that cards need not be drawn again. */
  moveTo: MoveTo;
  /** Asks for the reason of a rejection. Render it. */
  dialog: ReactNode;
}

/** A dialog keeps the focus until it has faded out. */
function afterDialog(act: () => void, dialog = document.activeElement?.closest('[role=dialog]')): void {
  if (dialog?.isConnected) requestAnimationFrame(() => afterDialog(act, dialog));
  else act();
}

export function useOwnMoves(onShown?: (row: ApplicantRow) => void): OwnMoves {
  const t = useStrings();
  const common = useCommonStrings();
  const { move } = useMove();
  const [moves, setMoves] = useState<OwnMove[]>([]);
  const [rejecting, setRejecting] = useState<{ row: ApplicantRow; stage: Stage; open: boolean }>();

  function show(shown: OwnMove): void {
    const since = performance.now() - KEPT_MS;
    setMoves((all) => [
      ...all.filter(({ row, settledAt }) => row._id !== shown.row._id && settledAt > since),
      shown,
    ]);
  }

  async function send(row: ApplicantRow, stage: Stage, rejection?: Rejection): Promise<void> {
    const hoped = { row: movedTo(row, stage), settledAt: Infinity };
    show(hoped);
    afterDialog(() => onShown?.(hoped.row));
    const onUndone = (back: ApplicantRow): void => show({ row: back, settledAt: performance.now() });
    const moved = await move(row, stage, { ...rejection, onUndone });
    // A card that goes back takes the focus with it.
    if (!moved && document.activeElement?.closest(`[data-applicant="${row._id}"]`)) onShown?.(row);
    const settled = moved ? [{ row: moved, settledAt: performance.now() }] : [];
    setMoves((all) => all.flatMap((other) => (other === hoped ? settled : [other])));
  }

  const latestSend = useRef(send);
  useEffect(() => {
    latestSend.current = send;
  });
  const moveTo = useCallback<MoveTo>((row, stage) => {
    if (stage.status === 'rejected') setRejecting({ row, stage, open: true });
    else void latestSend.current(row, stage);
  }, []);

  const dialog = (
    <RejectDialog
      open={rejecting?.open ?? false}
      title={t('reject', { name: rejecting && common('fullName', rejecting.row.personalInfo).trim() })}
      applicantId={rejecting?.row._id}
      onClose={() => setRejecting(rejecting && { ...rejecting, open: false })}
      onConfirm={(rejection) => void (rejecting && send(rejecting.row, rejecting.stage, rejection))}
    />
  );
  return { moves, moveTo, dialog };
}
