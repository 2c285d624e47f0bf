import type { Preferences } from '@muster/contracts';
import { useCanHire, usePreferences } from '@muster/web/session';
import { Box, Card, FieldGrid, SelectField, Stack, SwitchField, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { SmsState } from './sms-state';

const MEDIA = ['email', 'sms'] as const;
const TOPICS = ['newApplicant', 'interviewScheduled', 'applicationStatusChange'] as const;
const FREQUENCIES = ['realtime', 'daily', 'weekly'] as const;

interface FieldProps<Value> {
  value: Value;
  onChange(value: Value): void;
}

export function NotificationsCard({ value, onChange }: FieldProps<Preferences['notifications']>): ReactNode {
  const t = useStrings();
  const canHire = useCanHire();
  // An interviewer is told of their own interviews alone, and their invitations always go by email.
  const topicsBy = {
    email: canHire ? TOPICS : [],
    sms: canHire ? TOPICS : (['interviewScheduled'] as const),
  };
  return (
    <Card title={t('notifications.title')}>
      <Stack gap="4">
        <Text textStyle="detail" color="fg.muted">
          {t('notifications.description')}
        </Text>
        <FieldGrid>
          {MEDIA.filter((medium) => topicsBy[medium].length > 0).map((medium) => (
            <Stack key={medium} as="fieldset" gap="2.5">
              <Box as="legend" mb="2.5" textStyle="detail" fontWeight="medium">
                {t(`notifications.${medium}`)}
              </Box>
              {topicsBy[medium].map((topic) => (
                <SwitchField
                  key={topic}
                  label={t(`notifications.${topic}`)}
                  value={value[medium][topic]}
                  onChange={(isOn) => onChange({ ...value, [medium]: { ...value[medium], [topic]: isOn } })}
                />
              ))}
            </Stack>
          ))}
        </FieldGrid>
        <SmsState isWanted={Object.values(value.sms).includes(true)} />
      </Stack>
    </Card>
  );
}

export function EmailCard({ value, onChange }: FieldProps<Preferences['email']>): ReactNode {
  const t = useStrings();
  const zone = usePreferences().preferences.timezone.replaceAll('_', ' ');
  return (
    <Card title={t('emailPreferences.title')}>
      <Stack gap="4">
        <FieldGrid>
          <SelectField
            label={t('emailPreferences.frequency')}
            hint={t(`emailPreferences.hints.${value.frequency}`, { zone })}
            options={FREQUENCIES.map((frequency) => ({
              value: frequency,
              label: t(`emailPreferences.${frequency}`),
            }))}
            value={value.frequency}
            onChange={({ target }) =>
              onChange({ ...value, frequency: target.value as typeof value.frequency })
            }
          />
        </FieldGrid>
        <SwitchField
          label={t('emailPreferences.digest')}
          hint={t(
            value.frequency === 'realtime' ? 'emailPreferences.digestAlone' : 'emailPreferences.digestAdded',
            { zone },
          )}
          value={value.digest}
          onChange={(digest) => onChange({ ...value, digest })}
        />
      </Stack>
    </Card>
  );
}
