import type { Stage } from '@muster/contracts/plain';
import { api, apiQuery, queryClient, useMutation, useQuery } from '@muster/web/api';
import { useIsAdmin } from '@muster/web/session';
import { Button, Flex, Loaded, RowsSkeleton, Text, useErrorMessage, useStageName } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import { FoldedCard } from '../controls/folded-card';
import { usePrompt } from '../controls/use-prompt';
import { EditorField } from '../form/editor-field';
import type { JobValues } from '../form/job-values';
import { useStrings } from '../strings';
import { PipelineEditor } from './pipeline-editor';
import { StageMovesDialog, type Removal, type StageMoves } from './stage-moves-dialog';
import { stageProblem, useApplicantTally } from './stages';

const DEFAULT_PIPELINE = apiQuery('GET /pipelines/default');

function SaveAsDefault({ pipeline }: { pipeline: Stage[] }): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const { trigger } = useFormContext<JobValues>();
  const save = useMutation({
    mutationFn: (stages: Stage[]) => api('PUT /pipelines/default', { body: { pipeline: stages } }),
    onSuccess: (answer) => queryClient.setQueryData(DEFAULT_PIPELINE.queryKey, answer),
  });
  const saveIfSound = async (): Promise<void> => {
    if (await trigger('pipeline', { shouldFocus: true })) save.mutate(pipeline);
  };
  // Not a which would cover the form's own buttons.
  const isSaved = save.isSuccess && JSON.stringify(save.variables) === JSON.stringify(pipeline);
  return (
    <Flex align="center" gap="3" wrap="wrap">
      <Button busy={save.isPending} onClick={() => void saveIfSound()}>
        {t('pipeline.saveDefault')}
      </Button>
      <Text role="status" textStyle="detail" color={save.error ? 'fg.error' : 'fg.muted'}>
        {save.error
          ? messageOf(save.error, t('pipeline.defaultFailed'))
          : isSaved && t('pipeline.defaultSaved')}
      </Text>
    </Flex>
  );
}

export function PipelineCard({ jobId }: { jobId?: string }): ReactNode {
  const t = useStrings();
  const isAdmin = useIsAdmin();
  const nameOf = useStageName();
  const { control, getValues, setValue } = useFormContext<JobValues>();
  const { errors } = useFormState({ control, name: 'pipeline' });
  const own = useWatch({ control, name: 'pipeline' });
  const companys = useQuery({ ...DEFAULT_PIPELINE, enabled: !own, select: ({ data }) => data.pipeline });
  const pipeline = own ?? companys.data;
  const held = useApplicantTally(jobId).data?.byStage ?? {};
  const [removal, askAboutRemoval] = usePrompt<Removal, StageMoves>();

  /** Says whether the stage may go. Applicants who were to move into it follow its own. */
  async function makeRoom(stage: Stage, remaining: Stage[]): Promise<boolean> {
    const earlier = Object.entries(getValues('stageMoves'));
    if (!held[stage.id] && !earlier.some(([, to]) => to === stage.id)) return true;
    const destination = (await askAboutRemoval({ removed: [stage], remaining }))?.[stage.id];
    if (!destination) return false;
    const redirected = earlier.map(([from, to]) => [from, to === stage.id ? destination : to] as const);
    setValue('stageMoves', { ...Object.fromEntries(redirected), [stage.id]: destination });
    return true;
  }

  return (
    <FoldedCard
      title={t('fields.pipeline')}
      summary={pipeline && t('pipeline.count', { count: pipeline.length })}
      hasError={Boolean(errors.pipeline)}
    >
      <EditorField
        name="pipeline"
        isValid={({ pipeline: stages }) => !stages?.some((stage) => stageProblem(stage, stages, nameOf))}
      >
        {({ onChange, showProblems }) => (
          <Loaded
            query={{ ...companys, data: pipeline }}
            failure={t('pipeline.failed')}
            skeleton={<RowsSkeleton rows={3} />}
          >
            {(stages) => (
              <>
                <Text textStyle="detail" color="fg.muted">
                  {t('pipeline.about')}
                </Text>
                <PipelineEditor
                  value={stages}
                  onChange={onChange}
                  onRemove={(stage) => {
                    const remaining = stages.filter(({ id }) => id !== stage.id);
                    void makeRoom(stage, remaining).then((mayGo) => mayGo && onChange(remaining));
                  }}
                  showProblems={showProblems}
                />
                {isAdmin && <SaveAsDefault pipeline={stages} />}
              </>
            )}
          </Loaded>
        )}
      </EditorField>
      {removal && <StageMovesDialog prompt={removal} />}
    </FoldedCard>
  );
}
