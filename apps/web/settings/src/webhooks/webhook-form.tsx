import type { Webhook } from '@muster/contracts';
import { WEBHOOK_EVENTS, WEBHOOK_FORMATS } from '@muster/contracts/plain';
import { api } from '@muster/web/api';
import {
  Button,
  chakra,
  Checkbox,
  DialogActions,
  FieldGrid,
  Form,
  isFilled,
  RadioCards,
  Text,
  TextField,
} from '@muster/web/ui';
import type { ReactNode } from 'react';
import { Controller, useForm } from 'react-hook-form';
import { useStrings } from './strings';

type Values = Pick<Webhook, 'name' | 'url' | 'format' | 'events'>;

const NEW: Values = { name: '', url: '', format: 'standard', events: ['applicant.created'] };

interface WebhookFormProps {
  webhook?: Webhook;
  onSaved(webhook: Webhook, secret?: string): Promise<void>;
}

export function WebhookForm({ webhook, onSaved }: WebhookFormProps): ReactNode {
  const t = useStrings();
  const { name, url, format, events } = webhook ?? NEW;
  const form = useForm<Values>({ defaultValues: { name, url, format, events } });
  const { errors, isSubmitting } = form.formState;

  async function save(body: Values): Promise<void> {
    if (webhook)
      return onSaved(
        (await api('PUT /webhooks/:webhookId', { params: { webhookId: webhook._id }, body })).data,
      );
    const { data: created } = await api('POST /webhooks', { body });
    return onSaved(created, created.secret);
  }

  return (
    <Form form={form} onSubmit={save} failure={t('saveFailed')}>
      <TextField
        label={t('form.name')}
        maxLength={80}
        autoComplete="off"
        error={errors.name}
        {...form.register('name', { validate: isFilled(t('form.nameMissing')) })}
      />
      <TextField
        label={t('form.url')}
        type="url"
        maxLength={2000}
        autoComplete="off"
        error={errors.url}
        {...form.register('url', {
          validate: (text) => /^https?:\/\/\S+$/i.test(text.trim()) || t('form.urlInvalid'),
        })}
      />
      <Controller
        control={form.control}
        name="format"
        render={({ field: { value, onChange } }) => (
          <RadioCards
            label={t('form.format')}
            options={WEBHOOK_FORMATS.map((one) => ({
              value: one,
              label: t(`formats.${one}.name`),
              description: t(`formats.${one}.about`),
            }))}
            {...{ value, onChange }}
          />
        )}
      />
      <Controller
        control={form.control}
        name="events"
        rules={{ validate: (chosen) => chosen.length > 0 || t('form.eventsMissing') }}
        render={({ field: { value, onChange }, fieldState: { error } }) => (
          <chakra.fieldset minW="0" textStyle="detail">
            <chakra.legend mb="1.5" fontWeight="medium">
              {t('form.events')}
            </chakra.legend>
            <FieldGrid columns={2} gap="1">
              {WEBHOOK_EVENTS.map((event) => (
                <Checkbox
                  key={event}
                  label={t(`events.${event}`)}
                  checked={value.includes(event)}
                  onChange={(isChosen) =>
                    onChange(WEBHOOK_EVENTS.filter((one) => (one === event ? isChosen : value.includes(one))))
                  }
                />
              ))}
            </FieldGrid>
            {error && (
              <Text role="alert" mt="1" color="fg.error">
                {error.message}
              </Text>
            )}
          </chakra.fieldset>
        )}
      />
      <DialogActions>
        <Button type="submit" variant="solid" busy={isSubmitting}>
          {t(webhook ? 'save' : 'add')}
        </Button>
      </DialogActions>
    </Form>
  );
}
