import type { RejectionSettings } from '@muster/contracts';
import { UNDO_SECONDS } from '@muster/contracts/plain';
import { api, apiQuery, queryClient, useQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import {
  Button,
  Card,
  Flex,
  Form,
  IconButton,
  Loaded,
  Notice,
  Stack,
  SwitchField,
  Text,
  TextField,
  toast,
  useRejectionReasonName,
} from '@muster/web/ui';
import { ArrowUp, Plus, Trash2 } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useController, useFieldArray } from 'react-hook-form';
import { SaveBar } from '../common/save-bar';
import { useSavedForm } from '../common/use-saved-form';
import { isWholeNumber } from '../common/validation';
import { useStrings } from '../strings';

const MOST_REASONS = 50;
const SECONDS = { min: UNDO_SECONDS.least, max: UNDO_SECONDS.most };
const SETTINGS = apiQuery('GET /rejection-settings');

interface Values {
  reasons: { reasonId: string; name: string }[];
  undoSeconds: string;
  confirmAutomatic: boolean;
}

function RejectionsForm({ saved }: { saved: RejectionSettings }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const reasonName = useRejectionReasonName();
  const valuesOf = ({ reasons, undoSeconds, confirmAutomatic }: RejectionSettings): Values => ({
    reasons: reasons.map((reason) => ({ reasonId: reason.id, name: reasonName(reason) })),
    undoSeconds: String(undoSeconds),
    confirmAutomatic,
  });
  const form = useSavedForm(valuesOf(saved));
  const { errors, isDirty, isSubmitting } = form.formState;
  const { fields, append, remove, swap } = useFieldArray({ control: form.control, name: 'reasons' });
  const { value: confirms, onChange: setConfirms } = useController({
    control: form.control,
    name: 'confirmAutomatic',
  }).field;
  const addButton = useRef<HTMLButtonElement>(null);

  async function save(values: Values): Promise<void> {
    // A standard reason is shown translated. Unchanged, it is sent as it is stored, and so stays translated for everyone.
    const reasons = values.reasons.map(
      ({ reasonId, name }) =>
        saved.reasons.find((reason) => reason.id === reasonId && reasonName(reason) === name.trim()) ?? {
          id: reasonId || undefined,
          name,
        },
    );
    const answer = await api('PUT /rejection-settings', {
      body: { reasons, undoSeconds: Number(values.undoSeconds), confirmAutomatic: values.confirmAutomatic },
    });
    queryClient.setQueryData(SETTINGS.queryKey, answer);
    form.reset(valuesOf(answer.data));
    toast.success(t('saved'));
  }

  function checkName(name: string, { reasons }: Values): true | string {
    const folded = name.trim().toLowerCase();
    if (!folded) return common('form.required');
    return (
      reasons.filter((other) => other.name.trim().toLowerCase() === folded).length === 1 ||
      t('rejections.twice')
    );
  }

  function removeAt(index: number): void {
    remove(index);
    addButton.current?.focus();
  }

  return (
    <Form form={form} onSubmit={save} failure={t('saveFailed')}>
      <Card title={t('rejections.reasons')}>
        <Stack gap="2">
          <Text mb="1" textStyle="detail" color="fg.muted">
            {t('rejections.lead')}
          </Text>
          {fields.map(({ id }, index) => (
            <Flex key={id} align="start" gap="1">
              <TextField
                hideLabel
                label={t('rejections.numbered', { number: index + 1 })}
                maxLength={80}
                error={errors.reasons?.[index]?.name}
                {...form.register(`reasons.${index}.name`, { validate: checkName })}
              />
              <IconButton
                mt="0.5"
                label={t('rejections.up', { number: index + 1 })}
                disabled={index === 0}
                onClick={() => swap(index, index - 1)}
              >
                <ArrowUp />
              </IconButton>
              <IconButton
                mt="0.5"
                label={t('rejections.remove', { number: index + 1 })}
                disabled={fields.length === 1}
                onClick={() => removeAt(index)}
              >
                <Trash2 />
              </IconButton>
            </Flex>
          ))}
          <Button
            ref={addButton}
            mt="1"
            alignSelf="start"
            disabled={fields.length >= MOST_REASONS}
            onClick={() => append({ reasonId: '', name: '' })}
          >
            <Plus />
            {t('rejections.add')}
          </Button>
        </Stack>
      </Card>
      <Card title={t('rejections.undo')}>
        <TextField
          type="number"
          w="28"
          {...SECONDS}
          label={t('rejections.seconds')}
          hint={t('rejections.undoHint')}
          error={errors.undoSeconds}
          {...form.register('undoSeconds', { validate: isWholeNumber(SECONDS, t('wholeNumber', SECONDS)) })}
        />
      </Card>
      <Card title={t('rejections.automatic')}>
        <SwitchField
          label={t('rejections.confirm')}
          hint={t('rejections.confirmHint')}
          value={confirms}
          onChange={setConfirms}
        />
        {!confirms && (
          <Notice tone="warning" role="alert" mt="3">
            {t('rejections.unconfirmed')}
          </Notice>
        )}
      </Card>
      <SaveBar {...{ isDirty, isSubmitting }} />
    </Form>
  );
}

export function RejectionsPage(): ReactNode {
  const t = useStrings();
  const query = useQuery({ ...SETTINGS, staleTime: 0 });
  return (
    <Loaded query={query} failure={t('rejections.loadFailed')}>
      {({ data }) => <RejectionsForm saved={data} />}
    </Loaded>
  );
}
