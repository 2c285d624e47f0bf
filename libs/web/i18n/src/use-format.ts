import type { DateFormat } from '@muster/contracts/plain';
import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import { createFormat, type Format } from './format';
import { browserRegion, isTimeZone, localeFor } from './region';

export interface Region {
  timeZone: string;
  dateFormat: DateFormat;
}

const useRegion = create<Region>(() => {
  const { timezone, dateFormat } = browserRegion();
  return { timeZone: timezone, dateFormat };
});

/** A zone that is newer than the browser's own list gives way to the browser's zone. */
export function setRegion({ timeZone, dateFormat }: Region): void {
  const next = { timeZone: isTimeZone(timeZone) ? timeZone : browserRegion().timezone, dateFormat };
  useRegion.setState((last) =>
    last.timeZone === next.timeZone && last.dateFormat === next.dateFormat ? last : next,
  );
}

// Building `Intl` formatters is slow, and every row of a table asks for them.
const formats = new Map<string, Format>();

function formatFor(language: string, { timeZone, dateFormat }: Region): Format {
  const key = [language, timeZone, dateFormat].join();
  const format = formats.get(key) ?? createFormat(localeFor(language), timeZone, dateFormat);
  formats.set(key, format);
  return format;
}

export const useFormat = (): Format => formatFor(useTranslation('common').i18n.language, useRegion());
