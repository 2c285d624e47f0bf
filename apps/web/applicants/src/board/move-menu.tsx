import type { ApplicantRow, Stage } from '@muster/contracts';
import { ApplicantStatusIcon, Menu, MenuChoices, useStageName } from '@muster/web/ui';
import type { ReactElement, ReactNode } from 'react';
import { useStrings } from './strings';
import type { MoveTo } from './use-own-moves';

interface Props {
  row: ApplicantRow;
  pipeline: Stage[];
  moveTo: MoveTo;
}

function Stages({ row, pipeline, moveTo }: Props): ReactNode {
  const t = useStrings();
  const stageName = useStageName();
  const { stage: current, awaitingConfirmation } = row.status;
  return (
    <MenuChoices
      label={t('moveTo')}
      choices={pipeline.map((stage) => ({
        value: stage.id,
        label: stageName(stage),
        icon: <ApplicantStatusIcon status={stage.status} />,
      }))}
      value={awaitingConfirmation ? '' : current.id}
      onChange={(chosen) => {
        const stage = pipeline.find(({ id }) => id === chosen);
        if (stage && (chosen !== current.id || awaitingConfirmation)) moveTo(row, stage);
      }}
    />
  );
}

export function MoveMenu({ trigger, ...props }: Props & { trigger: ReactElement }): ReactNode {
  return (
    <Menu trigger={trigger}>
      <Stages {...props} />
    </Menu>
  );
}
