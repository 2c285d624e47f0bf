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
import { EMPTY } from '../messages/writing/draft';
import { Preview } from '../messages/writing/preview';
import { NotifyChoice } from './notify-choice';
import { useStrings } from './strings';
import type { Rejection } from './use-move';

interface RejectDialogProps {
  open: boolean;
  onClose(): void;
  /** Such as "Reject Ada Lovelace". */
  title: string;
  /** Where one applicant is rejected. */
  applicantId?: string;
  /** Where several are: the one whose email is shown. */
  exampleId?: string;
  /** Chosen at first, if the company has it. */
  likelyReason?: string;
  /** The dialog closes once this returns or settles. What it throws is shown in the dialog. */
  onConfirm(rejection: Rejection): unknown;
}

const DIGITS = [...'0123456789'];
const REJECTION_MAIL = { ...EMPTY, template: 'rejection' };

function MailPreview({ applicantId }: { applicantId: string }): ReactNode {
  const t = useStrings();
  const [isOpen, setOpen] = useState(false);
  return (
    <chakra.details mt="-2" textStyle="detail" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <chakra.summary w="fit-content" py="1" color="fg.muted" cursor="pointer">
        {t('reject.read')}
      </chakra.summary>
      {isOpen && <Preview applicantId={applicantId} draft={REJECTION_MAIL} />}
    </chakra.details>
  );
}

function RejectForm({
  reasons,
  applicantId,
  exampleId = applicantId,
  likelyReason,
  onConfirm,
  onClose,
}: Omit<RejectDialogProps, 'open' | 'title'> & { reasons: RejectionReason[] }): ReactNode {
  const t = useStrings();
  const reasonName = useRejectionReasonName();
  const first = reasons.find(({ id }) => id === likelyReason)?.id ?? '';
  const form = useForm({ defaultValues: { rejectionReason: first, reason: '' } });
  const [notify, setNotify] = useState<boolean>();
  const choices = [
    { id: '', label: t('reject.none') },
    ...reasons.map((reason) => ({ id: reason.id, label: reasonName(reason) })),
  ];

  async function confirm({ rejectionReason, reason }: Required<Omit<Rejection, 'notify'>>): Promise<void> {
    await onConfirm({ rejectionReason: rejectionReason || undefined, reason, notify });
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
              autoFocus={id === first}
              data-autofocus={id === first || undefined}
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
      <NotifyChoice applicantId={applicantId} notify={notify} onChange={setNotify} />
      {exampleId && notify !== false && <MailPreview applicantId={exampleId} />}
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
