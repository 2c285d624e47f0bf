import type { Language } from '@muster/contracts';
import { createInstance } from 'i18next';

/** Fixed text, or a place for a value. */
type Piece = string | { written: string; name: string; format?: string };

export type Translate = (key: string, values: Record<string, unknown>, language: Language) => string;

const piecesOf = (template: string): Piece[] =>
  template.split(/(\{\{[^{}]+\}\})/).map((written, index) => {
    if (index % 2 === 0) return written;
    const [name = '', ...format] = written.slice(2, -2).split(',');
    return { written, name: name.trim(), format: format.join(',').trim() };
  });

/** An evaluation has some hundred phrases and i18next's lookup is slow, so each template is looked up and cut once. */
export function translatorOf(catalogues: Record<Language, object>): Translate {
  const i18n = createInstance();
  // With the resources at hand, this finishes before it returns.
  void i18n.init({
    resources: Object.fromEntries(
      Object.entries(catalogues).map(([language, translation]) => [language, { translation }]),
    ),
    initAsync: false,
  });
  const plurals = new Map(Object.keys(catalogues).map((lng) => [lng, new Intl.PluralRules(lng)]));
  const templates = new Map<string, Piece[]>();

  function templateOf(key: string, count: number | undefined, lng: Language): Piece[] {
    // In every language, zero may have a wording of its own.
    const id = `${lng} ${key} ${count && plurals.get(lng)?.select(count)}`;
    const pieces = templates.get(id) ?? piecesOf(i18n.t(key, { count, lng, skipInterpolation: true }));
    templates.set(id, pieces);
    return pieces;
  }

  function fill(piece: Piece, values: Record<string, unknown>, lng: Language): string {
    if (typeof piece === 'string') return piece;
    const value = values[piece.name];
    if (value === undefined) return piece.written;
    return String(piece.format ? i18n.services.formatter?.format(value, piece.format, lng, {}) : value);
  }

  return (key, values, lng) =>
    templateOf(key, typeof values['count'] === 'number' ? values['count'] : undefined, lng)
      .map((piece) => fill(piece, values, lng))
      .join('');
}
