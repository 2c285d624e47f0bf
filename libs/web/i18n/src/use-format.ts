import { useTranslation } from 'react-i18next';
import { createFormat, type Format } from './format';

// Building `Intl` formatters is slow, and every row of a table asks for them.
const formats = new Map<string, Format>();

function formatFor(language: string): Format {
  const known = formats.get(language);
  if (known) return known;
  const { locale, timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  // The browser's region decides between, say, British and American dates.
  const format = createFormat(locale.startsWith(language) ? locale : language, timeZone);
  formats.set(language, format);
  return format;
}

export const useFormat = (): Format => formatFor(useTranslation('common').i18n.language);
