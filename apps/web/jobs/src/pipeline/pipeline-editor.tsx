import {
  APPLICANT_STATUSES,
  LIMITS,
  standardStage,
  type ApplicantStatus,
  type Stage,
} from '@muster/contracts/plain';
import { useCommonStrings } from '@muster/web/i18n';
import { ApplicantStatusIcon, Flex, Grid, IconButton, Stack, TextField, useStageName } from '@muster/web/ui';
import { Plus, X } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { MoveButtons } from '../controls/move-buttons';
import { newId } from '../new-id';
import { useStrings } from '../strings';
import { stageProblem } from './stages';

interface PipelineEditorProps {
  value: Stage[];
  onChange(pipeline: Stage[]): void;
  onRemove(stage: Stage): void;
  showProblems: boolean;
}

function StatusStages({
  status,
  value: pipeline,
  onChange,
  onRemove,
  showProblems,
}: PipelineEditorProps & { status: ApplicantStatus }): ReactNode {
  const t = useStrings();
  const statusName = useCommonStrings()(`applicantStatus.${status}`);
  const nameOf = useStageName();
  const [added, setAdded] = useState<string>();
  // Without it, typing "New hires" in German would turn into "Neu" at the third letter.
  const [typed, setTyped] = useState<{ id: string; text: string }>();
  const addButton = useRef<HTMLButtonElement>(null);

  const stagesOf = (wanted: ApplicantStatus): Stage[] => pipeline.filter((stage) => stage.status === wanted);
  const stages = stagesOf(status);
  const setStages = (changed: Stage[]): void =>
    onChange(APPLICANT_STATUSES.flatMap((other) => (other === status ? changed : stagesOf(other))));

  function rename(index: number, { id }: Stage, text: string): void {
    const isStandard = id === status && text === statusName;
    setTyped({ id, text });
    setStages(stages.with(index, isStandard ? standardStage(status) : { id, name: text, status }));
  }

  function add(): void {
    const id = newId();
    setAdded(id);
    setStages([...stages, { id, name: '', status }]);
  }

  return (
    <Grid
      role="group"
      aria-label={statusName}
      alignItems="start"
      columnGap="2"
      templateColumns={{ base: 'minmax(0, 1fr) auto', sm: '9.5rem minmax(0, 1fr) auto' }}
    >
      <Flex
        gridColumn={{ base: '1 / -1', sm: 'auto' }}
        align="center"
        gap="2"
        h={{ base: '7', sm: '9' }}
        textStyle="detail"
        color="fg.muted"
      >
        <ApplicantStatusIcon status={status} />
        {statusName}
      </Flex>
      <Stack gap="2">
        {stages.map((stage, index) => {
          const label = t('pipeline.stage', { status: statusName, number: index + 1 });
          const name = nameOf(stage) || label;
          const problem = showProblems && stageProblem(stage, pipeline, nameOf);
          return (
            <Flex key={stage.id} align="start" gap="1">
              <TextField
                label={label}
                hideLabel
                maxLength={60}
                autoFocus={stage.id === added}
                error={problem ? { message: t(`pipeline.problems.${problem}`) } : undefined}
                value={typed?.id === stage.id ? typed.text : nameOf(stage)}
                onChange={({ target }) => rename(index, stage, target.value)}
                onBlur={() => setTyped(undefined)}
              />
              {stages.length > 1 && (
                <Flex pt="0.5">
                  <MoveButtons name={name} items={stages} index={index} onChange={setStages} />
                  <IconButton
                    label={t('form.remove', { name })}
                    onClick={() => {
                      addButton.current?.focus();
                      onRemove(stage);
                    }}
                  >
                    <X />
                  </IconButton>
                </Flex>
              )}
            </Flex>
          );
        })}
      </Stack>
      <IconButton
        ref={addButton}
        label={t('pipeline.add', { status: statusName })}
        mt="0.5"
        disabled={pipeline.length >= LIMITS.pipelineStages}
        onClick={add}
      >
        <Plus />
      </IconButton>
    </Grid>
  );
}

/** Stages stand under their statuses, and a status's last stage cannot be removed. */
export function PipelineEditor(props: PipelineEditorProps): ReactNode {
  return (
    <Stack gap="2">
      {APPLICANT_STATUSES.map((status) => (
        <StatusStages key={status} status={status} {...props} />
      ))}
    </Stack>
  );
}
