type Value = string | number | undefined;

/** An element for each key, in order. One with no value is left out. */
export interface Fields {
  [name: string]: Value | Fields;
}

/** XML 1.0 has no way to write these, even in CDATA. With the `u` flag, only a lone surrogate is `Cs`. */
const UNWRITABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

const cdata = (text: string): string =>
  `<![CDATA[${text.replace(UNWRITABLE, '').replaceAll(']]>', ']]]]><![CDATA[>')}]]>`;

export function elements(fields: Fields): string {
  return Object.entries(fields)
    .map(([name, value]) => {
      if (value === undefined || value === '') return '';
      if (typeof value !== 'object') return `<${name}>${cdata(String(value))}</${name}>\n`;
      const inner = elements(value);
      return inner && `<${name}>\n${inner}</${name}>\n`;
    })
    .join('');
}

/** From a date or a yyyy-MM-dd. */
export const dayFirst = (date: Date | string | undefined, separator: string): string | undefined =>
  (date instanceof Date ? date.toISOString() : date)?.slice(0, 10).split('-').reverse().join(separator);

/** Boards' readers are not known to take milliseconds. */
export const isoTime = (date: Date): string => date.toISOString().replace(/\.\d+Z$/, 'Z');

export const PERIODS = { annual: 'year', monthly: 'month', weekly: 'week', daily: 'day', hourly: 'hour' };
