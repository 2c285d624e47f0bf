import type { AuditEntry } from '@muster/contracts';
import { INDUSTRIES, ROLES, SCORE_CATEGORIES } from '@muster/contracts/plain';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { Box, ListRow, oneOf, Text } from '@muster/web/ui';
import {
  Building2,
  Download,
  FileUp,
  KeyRound,
  LogIn,
  Scale,
  ShieldUser,
  TriangleAlert,
  Users,
  Webhook,
} from 'lucide-react';
import type { ReactNode } from 'react';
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
] as const;

const ICONS: Record<string, ReactNode> = {
  session: <LogIn />,
  account: <KeyRound />,
  'sign-in': <LogIn />,
  'api-key': <KeyRound />,
  team: <Users />,
  company: <Building2 />,
  import: <FileUp />,
  fairness: <Scale />,
  privacy: <ShieldUser />,
  export: <Download />,
  webhook: <Webhook />,
};

function ChangeLine({ field, from, to }: Change): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const format = useFormat();

  function inWords(value: Change['to']): string {
    if (value === null || value === '') return t('audit.nothing');
    if (typeof value === 'boolean') return t(value ? 'audit.on' : 'audit.off');
    if (typeof value === 'number') return format.number(value);
    const role = field === 'role' && oneOf(ROLES, value);
    if (role) return common(`roles.${role}`);
    const industry = field === 'industry' && oneOf(INDUSTRIES, value);
    if (industry) return common(`industries.${industry}`);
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

export function AuditRow({ entry }: { entry: AuditEntry }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { at, action, actor, apiKey, subject, changes, address } = entry;
  const isWarning = action === 'session.sign-in-failed' || action === 'session.code-refused';

  return (
    <ListRow alignItems="start" flexWrap="wrap" rowGap="0.5">
      <Box pt="0.5" color={isWarning ? 'orange.fg' : 'fg.subtle'}>
        {isWarning ? <TriangleAlert /> : ICONS[action.split('.')[0] ?? '']}
      </Box>
      <Box flex="1 1 14rem" minW="0">
        <Text>{t(`audit.sentences.${action}`, { actor: actor.name, subject })}</Text>
        {apiKey && (
          <Text textStyle="detail" color="fg.muted">
            {t('audit.byKey', { name: apiKey })}
          </Text>
        )}
        {changes.map((change) => (
          <ChangeLine key={change.field} {...change} />
        ))}
      </Box>
      <Box ms="7" fontSize="xs" lineHeight="20px" color="fg.muted" textAlign={{ sm: 'end' }} minW="0">
        <time dateTime={at}>{format.dateTime(at)}</time>
        {address && <Text lineHeight="16px">{t('audit.ipAddress', { address })}</Text>}
      </Box>
    </ListRow>
  );
}
