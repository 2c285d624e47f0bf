import { createInstance, type FlatNamespace, type TFunction } from 'i18next';
import { initReactI18next, useTranslation } from 'react-i18next';

const i18n = createInstance().use(initReactI18next);

void i18n.init({
  lng: 'en',
  fallbackLng: 'en',
  resources: {},
  initAsync: false,
  // React escapes what it renders. Escaping here as well would show `O&#39;Neil`.
  interpolation: { escapeValue: false },
});

/**
 * Adds an app's namespace, and returns the hook that reads it. English ships with the code, as the fallback;
 * screens see only the hook, so other languages can be fetched per namespace without a change to them.
 */
export function registerStrings<Name extends FlatNamespace>(
  namespace: Name,
  english: object,
): () => TFunction<Name> {
  i18n.addResourceBundle('en', namespace, english);
  return function useStrings() {
    return useTranslation(namespace).t as TFunction<Name>;
  };
}
