import type { Preferences } from '@muster/contracts';
import { browserRegion, setRegion } from '@muster/web/i18n';
import { savePreferences, useSession, type Session } from '@muster/web/session';
import { setCompact, setThemeMode, useThemeMode } from '@muster/web/ui';
import { switchLanguage } from './language';

const THEME_SAVE_PAUSE_MS = 500;

const preferencesOf = (session: Session): Preferences | undefined =>
  session.status === 'signed-in' ? session.preferences : undefined;

function apply(now: Preferences | undefined, before: Preferences | undefined): void {
  const { timezone, dateFormat } = now?.preferences ?? browserRegion();
  setRegion({ timeZone: timezone, dateFormat });
  if (!now) return;

  // The server's theme wins once, at sign-in. From then on this browser leads.
  if (!before) setThemeMode(now.theme.mode);
  if (now.theme.compactView !== before?.theme.compactView) setCompact(now.theme.compactView);
  if (now.preferences.language !== before?.preferences.language) switchLanguage(now.preferences.language);
}

function saveTheme(): void {
  const mode = useThemeMode.getState();
  const saved = preferencesOf(useSession.getState())?.theme.mode;
  // The theme already shows, and this browser remembers it, so a failure is not worth a message.
  if (saved && saved !== mode) savePreferences({ theme: { mode } }).catch(() => undefined);
}

/** Makes the page follow the user's preferences, and saves their changes of theme. Call it once. */
export function followPreferences(): void {
  useSession.subscribe((now, before) => apply(preferencesOf(now), preferencesOf(before)));

  let pause: number | undefined;
  useThemeMode.subscribe(() => {
    clearTimeout(pause);
    pause = window.setTimeout(saveTheme, THEME_SAVE_PAUSE_MS);
  });
}
