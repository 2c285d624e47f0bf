import type { Bytes } from '../files/bytes';
import { readRelations, relationIdIn } from './relations';
import { stepThrough } from './xml';

/** Where cells lead, by their reference, such as "C7". */
export type Links = Map<string, string>;

/** Eight times what Excel allows. */
const MAX_LINKS = 2 ** 19;

/** A sheet lists its links after its rows, so one that has any is read once more. */
export async function readLinks(sheet: Bytes, relationsPart?: Bytes): Promise<Links> {
  const links: Links = new Map();
  const relations = relationsPart && (await readRelations(relationsPart));
  if (!relations || ![...relations.values()].some(({ kind }) => kind === 'hyperlink')) return links;

  const steps = stepThrough(sheet, {
    open(name, attributes) {
      if (name !== 'hyperlink' || links.size >= MAX_LINKS) return;
      const target = relations.get(relationIdIn(attributes))?.target;
      // Of a range, the first cell is the one that holds the text.
      const [cell] = /^[A-Z]{1,3}\d{1,7}/.exec(attributes['ref'] ?? '') ?? [];
      if (cell && target) links.set(cell, target);
    },
  });
  while (!(await steps.next()).done);
  return links;
}

/** `HYPERLINK("mailto:ada@example.com", "Mail")` */
export const linkInFormula = (formula: string): string | undefined =>
  /^HYPERLINK\(\s*"([^"]*)"\s*[,;)]/i.exec(formula)?.[1];
