import type { Applicant, Stage } from '@muster/contracts';
import { showChange } from '../detail/cached-applicant';
import { useMove, type Rejection } from '../moving/use-move';

/** Shows the new stage at once, and puts the old one back if the server refuses. */
export function useStatusChange(applicant: Applicant): (stage: Stage, rejection?: Rejection) => void {
  const { move } = useMove();
  const { _id: id, status: before } = applicant;
  const onUndone = ({ status }: Applicant): void => showChange(id, () => ({ status }));

  return (stage, rejection) => {
    showChange(id, () => ({
      status: { ...before, current: stage.status, stage, awaitingConfirmation: false },
    }));
    void move(applicant, stage, { ...rejection, onUndone }).then((moved) =>
      // A later move may be showing by now.
      showChange(id, ({ status }) =>
        status.stage.id === stage.id ? { status: moved?.status ?? before } : {},
      ),
    );
  };
}
