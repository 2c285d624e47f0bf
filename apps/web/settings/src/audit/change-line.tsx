import type { AuditEntry } from '@muster/contracts';
import { INDUSTRIES, ROLES, SCORE_CATEGORIES, SYNC_FREQUENCIES } from '@muster/contracts/plain';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { oneOf, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings as useIntegrationStrings } from '../integrations/strings';
import { useStrings } from '../strings';

type Change = AuditEntry['changes'][number];

const FIELDS = [
  'role',
  'email',
  'requireTwoStep',
  'requireSso',
  'issuer',
  'clientId',
  'name',
  'domain',
  'industry',
  'size',
  'timeZone',
  'locations',
  'branding.color',
  'subscription.name',
  'primaryContact.name',
  'primaryContact.email',
  'primaryContact.title',
  'settings.automatchThreshold',
  'settings.autoRejectThreshold',
  'settings.enableAutoApprove',
  'settings.enableAutoReject',
  'settings.enableModelScoring',
  ...SCORE_CATEGORIES.map((category) => `settings.criteriaWeights.${category}` as const),
  'settings.schedulingPreferences.interviewDuration',
  'settings.schedulingPreferences.bufferTime',
  'settings.schedulingPreferences.autoSchedule',
  'settings.indeedIntegration.autoSync',
  'settings.indeedIntegration.syncFrequency',
  'settings.indeedIntegration.jobPostingsEnabled',
  'settings.premiumDistribution.enabled',
  'settings.premiumDistribution.autoSync',
  'settings.premiumDistribution.easyApplyEnabled',
  'settings.premiumDistribution.jobPostingsEnabled',
] as const;

export function ChangeLine({ field, from, to }: Change): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const integrations = useIntegrationStrings();
  const format = useFormat();

  function inWords(value: Change['to']): string {
    if (value === null || value === '') return t('audit.nothing');
    if (typeof value === 'boolean') return t(value ? 'audit.on' : 'audit.off');
    if (typeof value === 'number') return format.number(value);
    const role = field === 'role' && oneOf(ROLES, value);
    if (role) return common(`roles.${role}`);
    const industry = field === 'industry' && oneOf(INDUSTRIES, value);
    if (industry) return common(`industries.${industry}`);
    const frequency = field === 'settings.indeedIntegration.syncFrequency' && oneOf(SYNC_FREQUENCIES, value);
    if (frequency) return integrations(`sync.frequencies.${frequency}`);
    return field === 'timeZone' ? format.zone(value) : t('audit.quoted', { text: value });
  }

  // A server that is newer than this page may log a field that is not listed.
  const known = oneOf(FIELDS, field);
  const words = { field: known ? t(`audit.fields.${known}`) : field, from: inWords(from), to: inWords(to) };
  return (
    <Text textStyle="detail" color="fg.muted">
      {t(from === null || from === '' ? 'audit.set' : 'audit.changed', words)}
    </Text>
  );
}
