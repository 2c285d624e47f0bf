import { LANGUAGES, type Language } from '@muster/contracts/plain';
import { queryClient } from '@muster/web/api';
import { browserRegion, currentLanguage, setLanguage } from '@muster/web/i18n';

const KEY = 'language';

export const rememberedLanguage = (): Language =>
  LANGUAGES.find((language) => language === localStorage.getItem(KEY)) ?? browserRegion().language;

/** Shows the page in a language, and starts in it next time. */
export function switchLanguage(language: Language): void {
  localStorage.setItem(KEY, language);
  if (language === currentLanguage()) return;
  void setLanguage(language);
  // The server describes evaluations in the language of the request.
  void queryClient.invalidateQueries();
}
