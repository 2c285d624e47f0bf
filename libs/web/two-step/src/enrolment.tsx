import { api, ApiError, type Answer } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import {
  Button,
  CodeField,
  CopyField,
  Form,
  isFilled,
  Stack,
  Text,
  toast,
  useErrorMessage,
} from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { ProofForm, type ActionsRow, type Proof } from './proof-form';
import { QrCode } from './qr-code';
import { RecoveryCodes } from './recovery-codes';
import { useStrings } from './strings';

type Draft = Answer<'POST /auth/two-step/setup'>['data'];

interface ScanFormProps {
  draft: Draft;
  Actions: ActionsRow;
  onCode(code: string): Promise<void>;
}

function ScanForm({ draft, Actions, onCode }: ScanFormProps): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const form = useForm<Proof>({ defaultValues: { code: '' } });

  return (
    <Form
      form={form}
      onSubmit={({ code }) => onCode(code)}
      refusals={{ TWO_STEP_CODE_WRONG: 'code' }}
      failure={t('failed')}
    >
      <Text>{t('scan.lead')}</Text>
      <QrCode text={draft.uri} label={t('scan.qr')} />
      <Stack gap="1.5">
        <Text textStyle="detail" color="fg.muted">
          {t('scan.orType')}
        </Text>
        <CopyField label={t('scan.secret')} value={draft.secret} />
      </Stack>
      <CodeField
        hint={t('scan.hint')}
        inputMode="numeric"
        autoFocus
        error={form.formState.errors.code}
        {...form.register('code', { validate: isFilled(common('form.required')) })}
      />
      <Actions>
        <Button type="submit" variant="solid" busy={form.formState.isSubmitting}>
          {t('scan.confirm')}
        </Button>
      </Actions>
    </Form>
  );
}

interface EnrolmentProps {
  /** An app is set up already, and its code is asked for first. */
  replaces?: boolean;
  Actions: ActionsRow;
  onDone(): void;
}

/** The password, the QR code and a first code, then the recovery codes. */
export function Enrolment({ replaces = false, Actions, onDone }: EnrolmentProps): ReactNode {
  const messageOf = useErrorMessage();
  const [draft, setDraft] = useState<Draft>();
  const [codes, setCodes] = useState<string[]>();

  async function setUp(body: Proof): Promise<void> {
    setDraft((await api('POST /auth/two-step/setup', { body })).data);
  }

  async function confirm(code: string): Promise<void> {
    try {
      setCodes((await api('POST /auth/two-step/confirm', { body: { code } })).data.recoveryCodes);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 'TWO_STEP_SETUP_EXPIRED')) throw error;
      toast.error(messageOf(error, error.message));
      setDraft(undefined);
    }
  }

  if (codes) return <RecoveryCodes codes={codes} onDone={onDone} />;
  if (draft) return <ScanForm draft={draft} Actions={Actions} onCode={confirm} />;
  return <ProofForm asksCode={replaces} Actions={Actions} onProve={setUp} />;
}
