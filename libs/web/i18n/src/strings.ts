import type { Language } from '@muster/contracts/plain';
import { createInstance, type FlatNamespace, type TFunction } from 'i18next';
import { initReactI18next, useTranslation } from 'react-i18next';

/** For each language but English, the `import()` of its file. */
export type Translations = Record<Exclude<Language, 'en'>, () => Promise<{ default: object }>>;

export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
};

const i18n = createInstance().use(initReactI18next);

void i18n.init({
  lng: 'en',
  fallbackLng: 'en',
  resources: {},
  initAsync: false,
  // React escapes what it renders. Escaping here as well would show `O&#39;Neil`.
  interpolation: { escapeValue: false },
  react: { bindI18nStore: 'added' },
});

const namespaces = new Map<string, Translations>();
let chosen: Language = 'en';

async function fetchNamespace(namespace: string, language: Language): Promise<void> {
  if (language === 'en' || i18n.hasResourceBundle(language, namespace)) return;
  // A file that does not arrive leaves its screens in English, and is asked for again with the next load.
  const file = await namespaces
    .get(namespace)
    ?.[language]()
    .catch(() => undefined);
  if (file) i18n.addResourceBundle(language, namespace, file.default);
}

/** Settles when every namespace so far has the chosen language. Awaited after loading a remote, it keeps English from flashing. */
export async function stringsLoaded(): Promise<void> {
  await Promise.all([...namespaces.keys()].map((namespace) => fetchNamespace(namespace, chosen)));
}

/** Adds an app's namespace, and returns the hook that reads it. English ships with the code, as the fallback. */
export function registerStrings<Name extends FlatNamespace>(
  namespace: Name,
  english: object,
  load?: Translations,
): () => TFunction<Name> {
  i18n.addResourceBundle('en', namespace, english);
  if (load) namespaces.set(namespace, load);
  void fetchNamespace(namespace, chosen);
  return function useStrings() {
    return useTranslation(namespace).t as TFunction<Name>;
  };
}

/** The language last chosen, even while its files are on their way. */
export const currentLanguage = (): Language => chosen;

/** Changes every screen at once, when the language's files have arrived. It never rejects. */
export async function setLanguage(language: Language): Promise<void> {
  chosen = language;
  await stringsLoaded();
  if (chosen !== language) return;
  document.documentElement.lang = language;
  if (i18n.language !== language) await i18n.changeLanguage(language);
}
