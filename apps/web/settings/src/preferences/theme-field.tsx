import { RadioCards, setThemeMode, Stack, Text, THEME_MODES, useThemeMode } from '@muster/web/ui';
import { Monitor, Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

const ICONS = { light: <Sun />, dark: <Moon />, system: <Monitor /> };

/** The shell saves the theme whenever it changes, so it is no part of the form. */
export function ThemeField(): ReactNode {
  const t = useStrings();
  return (
    <Stack gap="1.5">
      <RadioCards
        label={t('appearance.theme')}
        options={THEME_MODES.map((mode) => ({
          value: mode,
          label: t(`appearance.modes.${mode}`),
          icon: ICONS[mode],
        }))}
        value={useThemeMode()}
        onChange={setThemeMode}
      />
      <Text fontSize="xs" color="fg.muted">
        {t('appearance.themeHint')}
      </Text>
    </Stack>
  );
}
