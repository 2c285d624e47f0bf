// Reads i18next's file format (nesting, `{{name}}`, plural suffixes) without i18next, which would take a sixth of
// the application form's size budget.
import type en from '../locales/en.json';

export type Strings = typeof en;

type Paths<T> = {
  [K in keyof T & string]: T[K] extends string ? K : `${K}.${Paths<T[K]>}`;
}[keyof T & string];
type WithoutPlural<K> = K extends `${infer Base}_${Intl.LDMLPluralRule}` ? Base : K;

export type StringKey = WithoutPlural<Paths<Strings>>;
export type Translate = (key: StringKey, values?: Record<string, string | number>) => string;

export interface Language {
  code: string;
  /** A page that is sent to the browser takes only its own sections along. */
  strings: Partial<Strings>;
}

export function createTranslate({ code, strings }: Language): Translate {
  const plurals = new Intl.PluralRules(code);
  const find = (key: string): unknown =>
    key
      .split('.')
      .reduce<unknown>((node, name) => (node as Record<string, unknown> | undefined)?.[name], strings);

  return (key, values = {}) => {
    const { count } = values;
    const plural =
      typeof count === 'number' ? (find(`${key}_${plurals.select(count)}`) ?? find(`${key}_other`)) : null;
    // In one pass, so that a value holding `{{name}}` stays text.
    return String(plural ?? find(key) ?? key).replace(/{{(\w+)}}/g, (_, name: string) =>
      String(values[name] ?? ''),
    );
  };
}
