import type { Preferences } from '@muster/contracts';
import { browserRegion, currentLanguage } from '@muster/web/i18n';

/** A new account starts with the browser's region, in the language in which its form was filled in. */
export const startingPreferences = (): Preferences['preferences'] => ({
  ...browserRegion(),
  language: currentLanguage(),
});
