import { posix } from 'node:path';
import type { Bytes } from '../files/bytes';
import { detached } from '../values/text';
import { readXml } from './xml';

export interface Relation {
  kind: string;
  target: string;
}

export const relationsPathOf = (part: string): string =>
  `${posix.dirname(part)}/_rels/${posix.basename(part)}.rels`;

/** The attribute's prefix is the writer's own choice. */
export const relationIdIn = (attributes: Record<string, string | undefined>): string =>
  Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1] ?? '';

/** What a part of the workbook refers to, by id. */
export async function readRelations(bytes: Bytes): Promise<Map<string, Relation>> {
  const relations = new Map<string, Relation>();
  await readXml(bytes, {
    open(name, { Id = '', Type = '', Target = '' }) {
      if (name === 'Relationship')
        relations.set(Id, { kind: posix.basename(Type), target: detached(Target) });
    },
  });
  return relations;
}
