import type { Applicant, CorrectableField } from '@muster/contracts';
import { ApiError, type CallInput } from '@muster/contracts/client';
import { isContactField } from '@muster/contracts/plain';
import { api } from '@muster/web/api';
import { useCanHire } from '@muster/web/session';
import { Button, Dialog, DialogActions, Form, IconButton } from '@muster/web/ui';
import { Pencil, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm, type DefaultValues, type FieldValues, type UseFormReturn } from 'react-hook-form';
import { showAnswer } from '../evaluation/show-answer';
import { useStrings } from '../strings';

type Correction = CallInput<'PUT /applicants/:id/resume'>['body'];

interface Props<Values extends FieldValues> {
  applicant: Applicant;
  /** Names the button and the dialog. */
  title: string;
  lead?: string;
  /** Those that "restore" takes back. */
  fields: CorrectableField[];
  values: DefaultValues<Values>;
  correctionOf(values: Values): Correction;
  /** For one entry of a list. */
  removal?: Correction;
  adds?: boolean;
  children(form: UseFormReturn<Values>): ReactNode;
}

/** The server names a field by its place in the whole list, and the form by its name alone. */
function atOwnFields(error: unknown): never {
  if (!(error instanceof ApiError)) throw error;
  const issues = error.issues.map((issue) => ({ ...issue, path: issue.path.replace(/^\w+\.\d+\./, '') }));
  throw new ApiError(error.message, error.status, error.code, issues);
}

function CorrectionForm<Values extends FieldValues>(props: Props<Values> & { onDone(): void }): ReactNode {
  const { applicant, fields, values, correctionOf, removal, adds, children, onDone } = props;
  const t = useStrings();
  const form = useForm<Values>({ defaultValues: values });
  const canRestore = !adds && !removal && fields.some((field) => applicant.resume.corrected.includes(field));

  async function save(edited: Values, intent: string): Promise<void> {
    const restoration = Object.fromEntries(fields.map((field) => [field, null]));
    const body =
      (intent === 'restore' && restoration) || (intent === 'remove' && removal) || correctionOf(edited);
    showAnswer(
      await api('PUT /applicants/:id/resume', { params: { id: applicant._id }, body }).catch(atOwnFields),
    );
    onDone();
  }

  return (
    <Form form={form} onSubmit={save} failure={t('status.failed')}>
      {children(form)}
      <DialogActions>
        {/* First in the form, so that Enter saves. */}
        <Button type="submit" variant="solid" order="1" busy={form.formState.isSubmitting}>
          {t('correct.save')}
        </Button>
        {removal && (
          <Button type="submit" value="remove">
            {t('correct.remove')}
          </Button>
        )}
        {canRestore && (
          <Button type="submit" value="restore">
            {t('correct.restore')}
          </Button>
        )}
      </DialogActions>
    </Form>
  );
}

export const useCanCorrect = ({ aiEvaluation }: Applicant, fields: CorrectableField[]): boolean =>
  useCanHire() && (aiEvaluation !== undefined || fields.every(isContactField));

export function CorrectionDialog<Values extends FieldValues>(props: Props<Values>): ReactNode {
  const t = useStrings();
  const [open, setOpen] = useState(false);
  const { applicant, title, fields, adds, lead = t('correct.lead') } = props;
  const close = (): void => setOpen(false);
  if (!useCanCorrect(applicant, fields)) return null;
  return (
    <>
      <IconButton label={title} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {adds ? <Plus /> : <Pencil />}
      </IconButton>
      <Dialog open={open} onClose={close} title={title} description={lead}>
        <CorrectionForm {...props} onDone={close} />
      </Dialog>
    </>
  );
}
