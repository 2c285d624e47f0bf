import type { Applicant, ScorecardForm } from '@muster/contracts';
import { api, apiQuery, queryClient, useQuery } from '@muster/web/api';
import { Button, Dialog, DialogActions, Flex, Form, Section, TextAreaField } from '@muster/web/ui';
import { Plus, SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useStrings } from '../strings';

const BOUNDS = { lines: 30, length: 300 };
const SUGGESTED = 10;
const FIRST_ATTRIBUTES = 6;

type Values = Record<'attributes' | 'questions', string>;

interface Props {
  applicant: Applicant;
  stageName: string;
  current: ScorecardForm;
}

const linesOf = (text: string): string[] => [
  ...new Set(
    text
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean),
  ),
];

const isBlank = ({ attributes, questions }: ScorecardForm): boolean =>
  attributes.length + questions.length === 0;

/** A first form starts from the skills that the job insists on. */
const firstAttributes = ({ aiEvaluation }: Applicant): string =>
  (aiEvaluation?.requirements ?? [])
    .filter(({ importance, category }) => importance === 'required' && category === 'skills')
    .slice(0, FIRST_ATTRIBUTES)
    .map(({ label }) => label)
    .join('\n');

function ItemsForm({ applicant, current, onDone }: Props & { onDone(): void }): ReactNode {
  const t = useStrings();
  const { jobId } = applicant.position;
  const textOf = (field: keyof Values): string => current[field].map(({ text }) => text).join('\n');
  const form = useForm<Values>({
    defaultValues: {
      attributes: isBlank(current) ? firstAttributes(applicant) : textOf('attributes'),
      questions: textOf('questions'),
    },
  });
  const { errors, isSubmitting } = form.formState;
  const chosen = linesOf(useWatch({ control: form.control, name: 'attributes' }));
  const job = useQuery(apiQuery('GET /jobs/:id', { params: { id: jobId } })).data?.data;
  const asked =
    applicant.aiEvaluation?.requirements.map(({ label }) => label) ??
    (job ? [...job.requirements, ...job.skills] : []);
  const suggested = linesOf(asked.join('\n'))
    .filter((line) => !chosen.includes(line) && line.length <= BOUNDS.length)
    .slice(0, SUGGESTED);

  const validate = (text: string): true | string =>
    (linesOf(text).length <= BOUNDS.lines && linesOf(text).every(({ length }) => length <= BOUNDS.length)) ||
    t('scorecards.form.bounds', BOUNDS);

  async function save(values: Values): Promise<void> {
    // A line that stays keeps its id, and with it the ratings in colleagues' drafts.
    const itemsOf = (field: keyof Values): { id?: string; text: string }[] =>
      linesOf(values[field]).map((text) => current[field].find((item) => item.text === text) ?? { text });
    await api('PUT /jobs/:id/scorecard-forms/:stageId', {
      params: { id: jobId, stageId: current.stageId },
      body: { attributes: itemsOf('attributes'), questions: itemsOf('questions') },
    });
    await queryClient.invalidateQueries({ queryKey: ['GET /applicants/:id/scorecards'] });
    onDone();
  }

  return (
    <Form form={form} onSubmit={save} failure={t('scorecards.form.failed')}>
      <TextAreaField
        label={t('scorecards.form.attributes')}
        hint={t('correct.linesHint')}
        rows={5}
        error={errors.attributes}
        {...form.register('attributes', { validate })}
      />
      {suggested.length > 0 && (
        <Section level="h3" title={t('scorecards.form.suggested')}>
          <Flex gap="1.5" wrap="wrap">
            {suggested.map((line) => (
              <Button
                key={line}
                h="auto"
                minH="7"
                maxW="full"
                px="2"
                fontWeight="normal"
                whiteSpace="normal"
                textAlign="start"
                onClick={() => form.setValue('attributes', [...chosen, line].join('\n'))}
              >
                <Plus />
                {line}
              </Button>
            ))}
          </Flex>
        </Section>
      )}
      <TextAreaField
        label={t('scorecards.form.questions')}
        hint={t('correct.linesHint')}
        rows={4}
        error={errors.questions}
        {...form.register('questions', { validate })}
      />
      <DialogActions>
        <Button type="submit" variant="solid" busy={isSubmitting}>
          {t('correct.save')}
        </Button>
      </DialogActions>
    </Form>
  );
}

export function FormDialog(props: Props): ReactNode {
  const t = useStrings();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <SlidersHorizontal />
        {t(isBlank(props.current) ? 'scorecards.form.setUp' : 'scorecards.form.edit')}
      </Button>
      <Dialog
        wide
        open={open}
        onClose={close}
        title={t('scorecards.form.title', { stage: props.stageName })}
        description={t('scorecards.form.lead', { job: props.applicant.position.title })}
      >
        <ItemsForm {...props} onDone={close} />
      </Dialog>
    </>
  );
}
