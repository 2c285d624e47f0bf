import { EMAIL_PATTERN } from '@muster/contracts/plain';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { useCompany } from '@muster/web/session';
import { FieldGrid, Stack, Text, TextField } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { Controller, useFormContext, useFormState, useWatch } from 'react-hook-form';
import { FieldGroup } from '../controls/field-group';
import { FoldedCard } from '../controls/folded-card';
import { MatchingEditor } from '../matching/matching-editor';
import { useStrings } from '../strings';
import type { JobValues } from './job-values';
import { TeamField } from './team-field';

const MAX_OPENINGS = 10_000;

export function CriteriaCard(): ReactNode {
  const t = useStrings();
  const { control } = useFormContext<JobValues>();
  const { errors } = useFormState({ control, name: 'aiCriteria' });
  const hasCriteria = useWatch({ control, name: 'aiCriteria' }) !== null;
  return (
    <FoldedCard
      title={t('fields.aiCriteria')}
      summary={t(hasCriteria ? 'criteria.own' : 'criteria.fromText')}
      hasError={Boolean(errors.aiCriteria)}
    >
      <MatchingEditor mayHaveNone />
    </FoldedCard>
  );
}

export function OpeningsCard(): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { timeZone } = useCompany();
  const { register, control } = useFormContext<JobValues>();
  const { errors } = useFormState({ control, name: ['openings', 'closingDate'] });
  const [openings, closingDate] = useWatch({ control, name: ['openings', 'closingDate'] });
  const isCount = (text: string): true | string =>
    (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_OPENINGS) ||
    t('form.wholeNumber', { min: 1, max: MAX_OPENINGS });
  const summary = [
    t('openings.count', { count: Number(openings) }),
    closingDate ? t('openings.until', { date: format.longDate(closingDate) }) : t('openings.noDate'),
  ];

  return (
    <FoldedCard
      title={t('openings.title')}
      summary={summary.join(' · ')}
      hasError={Boolean(errors.openings ?? errors.closingDate)}
    >
      <FieldGrid>
        <TextField
          label={t('fields.openings')}
          type="number"
          min={1}
          error={errors.openings}
          {...register('openings', { validate: isCount })}
        />
        <TextField
          label={t('fields.closingDate')}
          hint={t('openings.dateHint', { zone: format.zone(timeZone) })}
          type="date"
          max="2999-12-31"
          error={errors.closingDate}
          {...register('closingDate')}
        />
      </FieldGrid>
    </FoldedCard>
  );
}

export function PeopleCard(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const { register, control } = useFormContext<JobValues>();
  const { errors } = useFormState({ control, name: 'contactInfo' });
  const team = useWatch({ control, name: 'hiringTeam' });
  const isEmail = (text: string): true | string =>
    !text.trim() || EMAIL_PATTERN.test(text.trim()) || common('form.invalidEmail');

  return (
    <FoldedCard
      title={t('team.title')}
      summary={t('team.count', { count: team.length })}
      hasError={Boolean(errors.contactInfo)}
    >
      <Stack gap="3">
        <Text textStyle="detail" color="fg.muted">
          {t('team.about')}
        </Text>
        <Controller
          control={control}
          name="hiringTeam"
          render={({ field }) => <TeamField value={field.value} onChange={field.onChange} />}
        />
        <FieldGroup title={t('fields.contactInfo')} hint={t('contact.about')}>
          <FieldGrid columns={3}>
            <TextField
              label={t('contact.name')}
              maxLength={200}
              error={errors.contactInfo?.name}
              {...register('contactInfo.name')}
            />
            <TextField
              label={t('contact.email')}
              type="email"
              maxLength={254}
              error={errors.contactInfo?.email}
              {...register('contactInfo.email', { validate: isEmail })}
            />
            <TextField
              label={t('contact.phone')}
              type="tel"
              maxLength={40}
              error={errors.contactInfo?.phone}
              {...register('contactInfo.phone')}
            />
          </FieldGrid>
        </FieldGroup>
      </Stack>
    </FoldedCard>
  );
}
