import { LANGUAGES, type Language } from '@muster/contracts/plain';
import { switchLanguage } from '@muster/web/host';
import { currentLanguage, LANGUAGE_NAMES } from '@muster/web/i18n';
import { savePreferences, useSession } from '@muster/web/session';
import { Box, Select } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { useStrings } from './strings';

export function LanguagePicker(): ReactNode {
  const t = useStrings();
  const isSignedIn = useSession(({ status }) => status === 'signed-in');
  // The choice must show at once, while the language's files are still on their way.
  const [, showChoice] = useState<Language>();

  function choose(language: Language): void {
    switchLanguage(language);
    showChoice(language);
    if (isSignedIn) savePreferences({ preferences: { language } }).catch(() => undefined);
  }

  return (
    <Select
      aria-label={t('language')}
      root={{ w: 'auto' }}
      options={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
      value={currentLanguage()}
      onChange={({ target }) => choose(target.value as Language)}
    />
  );
}

export function WithLanguagePicker(): ReactNode {
  return (
    <>
      <Box as="header" position="absolute" top="4" insetEnd="4">
        <LanguagePicker />
      </Box>
      <Outlet />
    </>
  );
}
