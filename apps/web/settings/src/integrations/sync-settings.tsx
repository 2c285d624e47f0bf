import type { IndeedSettings } from '@muster/contracts';
import { SYNC_FREQUENCIES } from '@muster/contracts/plain';
import { ActionButton, Box, Flex, oneOf, SelectField, Stack, SwitchField, Text } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useStrings } from './strings';

interface SyncSettingsProps {
  saved: IndeedSettings;
  onSave(changes: Partial<IndeedSettings>): Promise<void>;
}

/** Saved by its own button, so that jobs never leave Indeed as a side effect of another change. */
export function SyncSettings({ saved, onSave }: SyncSettingsProps): ReactNode {
  const t = useStrings();
  const [changes, setChanges] = useState<Partial<IndeedSettings>>({});
  const change = (more: Partial<IndeedSettings>): void => setChanges({ ...changes, ...more });
  const { autoSync, syncFrequency, jobPostingsEnabled } = { ...saved, ...changes };
  const isDirty =
    autoSync !== saved.autoSync ||
    syncFrequency !== saved.syncFrequency ||
    jobPostingsEnabled !== saved.jobPostingsEnabled;

  async function save(): Promise<void> {
    await onSave(changes);
    // What was changed again meanwhile stays.
    setChanges((latest) => (latest === changes ? {} : latest));
  }

  return (
    <Stack gap="4">
      <SwitchField
        label={t('sync.auto')}
        hint={t('sync.autoHint')}
        value={autoSync}
        onChange={(on) => change({ autoSync: on })}
      />
      {autoSync && (
        <Box ps="42px" maxW="sm">
          <SelectField
            label={t('sync.frequency')}
            value={syncFrequency}
            options={SYNC_FREQUENCIES.map((value) => ({ value, label: t(`sync.frequencies.${value}`) }))}
            onChange={({ target }) =>
              change({ syncFrequency: oneOf(SYNC_FREQUENCIES, target.value) ?? syncFrequency })
            }
          />
        </Box>
      )}
      {(autoSync || !saved.jobPostingsEnabled || !jobPostingsEnabled) && (
        <SwitchField
          label={t('sync.push')}
          hint={t('sync.pushHint')}
          value={jobPostingsEnabled}
          onChange={(on) => change({ jobPostingsEnabled: on })}
        />
      )}
      <Flex align="center" wrap="wrap" gap="3">
        <ActionButton run={save} success={t('sync.saved')} failure={t('sync.saveFailed')}>
          {t('sync.save')}
        </ActionButton>
        <Text role="status" textStyle="detail" color="fg.muted">
          {isDirty && t('sync.unsaved')}
        </Text>
      </Flex>
    </Stack>
  );
}
