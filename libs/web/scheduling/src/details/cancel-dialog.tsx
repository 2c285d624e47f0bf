import { LIMITS } from '@muster/contracts/plain';
import { api, refreshAfter } from '@muster/web/api';
import { Button, Dialog, Flex, Form, ReachNotice, TextAreaField, toast } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useStrings } from '../strings';
import { useTimeWords } from '../time/use-time-words';

export interface Cancellation {
  interviewId: string;
  applicantName: string;
  startTime: string;
  /** Deleting an interview cancels it. The words follow the button that was pressed. */
  verb: 'cancel' | 'delete';
}

function CancelForm({ cancellation, onClose }: { cancellation: Cancellation; onClose(): void }): ReactNode {
  const t = useStrings();
  const { interviewId, verb } = cancellation;
  const form = useForm({ defaultValues: { message: '' } });

  async function cancel(body: { message: string }): Promise<void> {
    await api('POST /interviews/:interviewId/cancel', { params: { interviewId }, body });
    refreshAfter('interview.concluded');
    toast.success(t(`${verb}.done`));
    onClose();
  }

  return (
    <Form form={form} onSubmit={cancel} failure={t(`${verb}.failed`)}>
      <TextAreaField
        label={t('cancel.message')}
        hint={t('cancel.messageHint')}
        rows={3}
        maxLength={LIMITS.candidateNoteCharacters}
        error={form.formState.errors.message}
        {...form.register('message')}
      />
      <ReachNotice mail />
      <Flex justify="end" gap="2" wrap="wrap">
        <Button onClick={onClose}>{t('cancel.keep')}</Button>
        <Button type="submit" variant="danger" busy={form.formState.isSubmitting}>
          {t(`${verb}.action`)}
        </Button>
      </Flex>
    </Form>
  );
}

interface Props {
  open: boolean;
  formKey: number;
  cancellation?: Cancellation;
  onClose(): void;
}

export function CancelDialog({ open, formKey, cancellation, onClose }: Props): ReactNode {
  const t = useStrings();
  const { moment } = useTimeWords();
  return (
    <Dialog
      open={open}
      onClose={onClose}
      title={t(`${cancellation?.verb ?? 'cancel'}.action`)}
      description={
        cancellation &&
        t('cancel.lead', { name: cancellation.applicantName, when: moment(cancellation.startTime) })
      }
    >
      {cancellation && <CancelForm key={formKey} cancellation={cancellation} onClose={onClose} />}
    </Dialog>
  );
}
