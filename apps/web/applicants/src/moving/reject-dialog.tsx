import type { RejectionReason } from '@muster/contracts/plain';
import { apiQuery, useQuery } from '@muster/web/api';
import { BookedNotice } from '@muster/web/scheduling';
import {
  Button,
  chakra,
  Dialog,
  DialogActions,
  Form,
  Kbd,
  Loaded,
  RowsSkeleton,
  TextField,
  useRejectionReasonName,
} from '@muster/web/ui';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { NotifyChoice, notifyIf } from './notify-choice';
import { useStrings } from './strings';
import type { Rejection } from './use-move';

interface RejectDialogProps {
  open: boolean;
  onClose(): void;
  /** Such as "Reject Ada Lovelace". */
  title: string;
  /** Where one applicant is rejected. */
  applicantId?: string;
  /** The dialog closes once this returns or settles. What it throws is shown in the dialog. */
  onConfirm(rejection: Rejection): unknown;
}

const DIGITS = [...'0123456789'];

function RejectForm({
  reasons,
  applicantId,
  onConfirm,
  onClose,
}: Omit<RejectDialogProps, 'open' | 'title'> & { reasons: RejectionReason[] }): ReactNode {
  const t = useStrings();
  const reasonName = useRejectionReasonName();
  const form = useForm({ defaultValues: { rejectionReason: '', reason: '' } });
  const [isMailed, setMailed] = useState(true);
  const choices = [
    { id: '', label: t('reject.none') },
    ...reasons.map((reason) => ({ id: reason.id, label: reasonName(reason) })),
  ];

  async function confirm({ rejectionReason, reason }: Required<Omit<Rejection, 'notify'>>): Promise<void> {
    await onConfirm({ rejectionReason: rejectionReason || undefined, reason, notify: notifyIf(isMailed) });
    onClose();
  }

  function chooseByDigit({ key, currentTarget, ctrlKey, metaKey, altKey }: KeyboardEvent<HTMLElement>): void {
    if (ctrlKey || metaKey || altKey) return;
    const radio = currentTarget.querySelectorAll('input')[DIGITS.indexOf(key)];
    radio?.focus();
    radio?.click();
  }

  return (
    <Form form={form} onSubmit={confirm} failure={t('reject.failed')}>
      <chakra.fieldset minW="0" onKeyDown={chooseByDigit}>
        <chakra.legend mb="1" textStyle="detail" fontWeight="medium">
          {t('reject.reason')}
        </chakra.legend>
        {choices.map(({ id, label }, index) => (
          <chakra.label
            key={id}
            display="flex"
            alignItems="center"
            gap="2.5"
            minH="8"
            px="2"
            mx="-2"
            borderRadius="l1"
            textStyle="detail"
            cursor="pointer"
            _hover={{ bg: 'bg.muted' }}
            css={{ '&:has(:checked)': { bg: 'accent.subtle' } }}
          >
            <chakra.input
              type="radio"
              value={id}
              flexShrink="0"
              accentColor="accent.solid"
              autoFocus={index === 0}
              data-autofocus={index === 0 || undefined}
              {...form.register('rejectionReason')}
            />
            <chakra.span flex="1" minW="0">
              {label}
            </chakra.span>
            {DIGITS[index] && (
              <Kbd aria-hidden hideBelow="md">
                {index}
              </Kbd>
            )}
          </chakra.label>
        ))}
      </chakra.fieldset>
      <TextField label={t('reject.note')} maxLength={500} autoComplete="off" {...form.register('reason')} />
      <NotifyChoice isMailed={isMailed} onChange={setMailed} />
      {applicantId && <BookedNotice applicantId={applicantId} />}
      <DialogActions>
        <Button type="submit" variant="solid" busy={form.formState.isSubmitting}>
          {t('reject.confirm')}
        </Button>
      </DialogActions>
    </Form>
  );
}

/** A digit or the arrows choose the reason, and Enter confirms. Keep it mounted, so that it has its reasons when it opens. */
export function RejectDialog({ open, title, ...rest }: RejectDialogProps): ReactNode {
  const t = useStrings();
  const settings = useQuery(apiQuery('GET /rejection-settings'));
  const count = settings.data?.data.undoSeconds;
  return (
    <Dialog
      open={open}
      onClose={rest.onClose}
      title={title}
      description={count ? t('reject.lead', { count }) : ''}
    >
      <Loaded query={settings} failure={t('reject.reasonsFailed')} skeleton={<RowsSkeleton rows={4} />}>
        {({ data }) => <RejectForm reasons={data.reasons} {...rest} />}
      </Loaded>
    </Dialog>
  );
}
