import type { RetentionPolicy, RetentionTerms } from '@muster/contracts';
import {
  RENEWAL_DAYS,
  RETENTION_MONTHS,
  RETENTION_PERIODS,
  type RetentionPeriod,
} from '@muster/contracts/plain';
import { api, apiQuery, queryClient, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import {
  ActionButton,
  Button,
  Card,
  Dialog,
  Flex,
  Form,
  Grid,
  Loaded,
  Notice,
  SwitchField,
  TextField,
  toast,
} from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { Controller } from 'react-hook-form';
import { useSavedForm } from '../common/use-saved-form';
import { isWholeNumber } from '../common/validation';
import { Preview } from './preview';
import { useStrings } from './strings';

export const POLICY = apiQuery('GET /privacy/policy');
const SWITCHES = ['asksToRenew', 'keepsHired'] as const;

type Values = Record<RetentionPeriod, string> & Record<(typeof SWITCHES)[number], boolean>;

const valuesOf = (terms: RetentionTerms): Values => ({
  applicationMonths: String(terms.applicationMonths),
  communicationMonths: String(terms.communicationMonths),
  analyticsMonths: String(terms.analyticsMonths),
  asksToRenew: terms.asksToRenew,
  keepsHired: terms.keepsHired,
});

const termsOf = (values: Values): RetentionTerms => ({
  ...values,
  applicationMonths: Number(values.applicationMonths),
  communicationMonths: Number(values.communicationMonths),
  analyticsMonths: Number(values.analyticsMonths),
});

function Standing({ policy: { confirmed, hold, appliedAt } }: { policy: RetentionPolicy }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  if (!confirmed)
    return (
      <Notice tone="neutral" role="status">
        {t('retention.off')}
      </Notice>
    );
  const sentences = [
    t('retention.on', { name: confirmed.by.name, date: format.date(confirmed.at) }),
    hold ? t('retention.paused') : appliedAt && t('retention.applied', { date: format.dateTime(appliedAt) }),
  ];
  return (
    <Notice tone={hold ? 'warning' : 'success'} role="status">
      {sentences.filter(Boolean).join(' ')}
    </Notice>
  );
}

function RetentionForm({ policy }: { policy: RetentionPolicy }): ReactNode {
  const t = useStrings();
  const form = useSavedForm(valuesOf(policy));
  const [terms, setTerms] = useState<RetentionTerms>(policy);
  const [open, setOpen] = useState(false);

  const months = { min: RETENTION_MONTHS.least, max: RETENTION_MONTHS.most };
  const check = isWholeNumber(months, t('retention.range', RETENTION_MONTHS));

  async function preview(values: Values): Promise<void> {
    setTerms(termsOf(values));
    setOpen(true);
  }

  async function confirm(): Promise<void> {
    const answer = await api('PUT /privacy/policy', { body: { ...terms, confirm: true } });
    queryClient.setQueryData(POLICY.queryKey, answer);
    form.reset(valuesOf(answer.data));
    setOpen(false);
    toast.success(t('retention.confirmed'));
  }

  async function stop(): Promise<void> {
    queryClient.setQueryData(POLICY.queryKey, await api('PUT /privacy/policy', { body: { confirm: false } }));
  }

  return (
    <>
      <Form form={form} onSubmit={preview} failure={t('failed')}>
        <Standing policy={policy} />
        <Grid gap="4" alignItems="start" templateColumns={{ base: '1fr', md: 'repeat(3, 1fr)' }}>
          {RETENTION_PERIODS.map((period) => (
            <TextField
              key={period}
              type="number"
              {...months}
              label={t(`retention.${period}.label`)}
              hint={t(`retention.${period}.hint`)}
              error={form.formState.errors[period]}
              {...form.register(period, { validate: check })}
            />
          ))}
        </Grid>
        {SWITCHES.map((name) => (
          <Controller
            key={name}
            name={name}
            control={form.control}
            render={({ field: { value, onChange } }) => (
              <SwitchField
                label={t(`retention.${name}.label`)}
                hint={t(`retention.${name}.hint`, { days: RENEWAL_DAYS })}
                {...{ value, onChange }}
              />
            )}
          />
        ))}
        <Flex gap="2" wrap="wrap">
          <Button type="submit" variant="solid" aria-haspopup="dialog">
            {t('retention.preview')}
          </Button>
          {policy.confirmed && (
            <ActionButton run={stop} success={t('retention.stopped')} failure={t('failed')}>
              {t('retention.stop')}
            </ActionButton>
          )}
        </Flex>
      </Form>
      <Dialog
        wide
        open={open}
        onClose={() => setOpen(false)}
        title={t('preview.title')}
        description={t('preview.description')}
      >
        <Preview terms={terms} isHeld={policy.hold !== null} onConfirm={confirm} />
      </Dialog>
    </>
  );
}

export function RetentionCard(): ReactNode {
  const t = useStrings();
  const query = useQuery({ ...POLICY, staleTime: 0 });
  return (
    <Card title={t('retention.title')}>
      <Loaded query={query} failure={t('loadFailed')}>
        {({ data }) => <RetentionForm policy={data} />}
      </Loaded>
    </Card>
  );
}
