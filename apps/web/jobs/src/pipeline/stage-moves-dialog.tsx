import { firstStageOf, type Stage } from '@muster/contracts/plain';
import { useCommonStrings } from '@muster/web/i18n';
import { Button, Dialog, DialogActions, SelectField, Stack, useStageName } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import type { Prompt } from '../controls/use-prompt';
import { useStrings } from '../strings';

export interface Removal {
  removed: Stage[];
  remaining: Stage[];
}

export type StageMoves = Record<string, string>;

type StageMovesProps = { prompt: Prompt<Removal, StageMoves> };

function Destinations({ prompt: { subject, reply } }: StageMovesProps): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const nameOf = useStageName();
  const { removed, remaining } = subject;
  const [chosen, setChosen] = useState<StageMoves>({});
  const destinationOf = ({ id, status }: Stage): Stage =>
    remaining.find((stage) => stage.id === chosen[id]) ?? firstStageOf(remaining, status);

  return (
    <Stack gap="4">
      {removed.map((stage) => {
        const { id, status } = destinationOf(stage);
        return (
          <SelectField
            key={stage.id}
            label={t('pipeline.moveTo', { name: nameOf(stage) })}
            hint={
              status === stage.status
                ? undefined
                : t('pipeline.statusChanges', { status: common(`applicantStatus.${status}`) })
            }
            options={remaining.map((other) => ({
              value: other.id,
              label: nameOf(other) || common(`applicantStatus.${other.status}`),
            }))}
            value={id}
            onChange={({ target }) => setChosen({ ...chosen, [stage.id]: target.value })}
          />
        );
      })}
      <DialogActions>
        <Button
          variant="solid"
          onClick={() =>
            reply(Object.fromEntries(removed.map((stage) => [stage.id, destinationOf(stage).id])))
          }
        >
          {t('pipeline.confirmMove')}
        </Button>
      </DialogActions>
    </Stack>
  );
}

export function StageMovesDialog({ prompt }: StageMovesProps): ReactNode {
  const t = useStrings();
  return (
    <Dialog
      open={prompt.isOpen}
      onClose={() => prompt.reply()}
      title={t('pipeline.moveTitle')}
      description={t('pipeline.moveAbout')}
    >
      <Destinations prompt={prompt} />
    </Dialog>
  );
}
