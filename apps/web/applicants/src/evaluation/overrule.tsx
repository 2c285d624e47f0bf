import type { JudgedRequirement } from '@muster/contracts';
import { VERDICTS, type Verdict } from '@muster/contracts/plain';
import { api } from '@muster/web/api';
import { Button, Dialog, DialogActions, Form, IconButton, SelectField, TextField } from '@muster/web/ui';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useStrings } from '../strings';
import { showAnswer } from './show-answer';

interface Props {
  applicantId: string;
  requirement: JudgedRequirement;
}

function OverruleForm({ applicantId, requirement, onDone }: Props & { onDone(): void }): ReactNode {
  const t = useStrings();
  const { id: requirementId, verdict, overruled } = requirement;
  const opposite: Verdict = verdict === 'met' ? 'missing' : 'met';
  const form = useForm({
    defaultValues: { verdict: overruled ? verdict : opposite, reason: overruled?.reason ?? '' },
  });

  async function save(values: { verdict: Verdict; reason: string }, intent: string): Promise<void> {
    const body = intent === 'restore' ? { verdict: null } : values;
    showAnswer(
      await api('PUT /applicants/:id/requirements/:requirementId', {
        params: { id: applicantId, requirementId },
        body,
      }),
    );
    onDone();
  }

  return (
    <Form form={form} onSubmit={save} failure={t('status.failed')}>
      <SelectField
        label={t('overrule.verdict')}
        options={VERDICTS.map((value) => ({ value, label: t(`evaluation.verdict.${value}`) }))}
        {...form.register('verdict')}
      />
      <TextField
        label={t('overrule.reason')}
        hint={t('overrule.reasonHint')}
        maxLength={500}
        {...form.register('reason')}
      />
      <DialogActions>
        {/* First in the form, so that Enter saves. */}
        <Button type="submit" variant="solid" order="1" busy={form.formState.isSubmitting}>
          {t('overrule.save')}
        </Button>
        {overruled && (
          <Button type="submit" value="restore">
            {t('overrule.restore')}
          </Button>
        )}
      </DialogActions>
    </Form>
  );
}

export function Overrule(props: Props): ReactNode {
  const t = useStrings();
  const [open, setOpen] = useState(false);
  const { label: name } = props.requirement;
  const close = (): void => setOpen(false);
  return (
    <>
      <IconButton label={t('overrule.open', { name })} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Pencil />
      </IconButton>
      <Dialog open={open} onClose={close} title={t('overrule.title')} description={name}>
        <OverruleForm {...props} onDone={close} />
      </Dialog>
    </>
  );
}
