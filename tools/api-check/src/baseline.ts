import { readFileSync, writeFileSync } from 'node:fs';
import type { Surface } from './surface';

export const BASELINE = 'tools/api-check/released-api.json';

export const readBaseline = (): Surface => JSON.parse(readFileSync(BASELINE, 'utf8')) as Surface;

/** A field named `description` holds a schema, never a string. */
const withoutProse = (key: string, value: unknown): unknown =>
  key === 'description' && typeof value === 'string' && value !== '' ? undefined : value;

/** A sorted line for each route and schema, so that a renewal changes only the lines of what changed. */
function linesOf(entries: object): string {
  return Object.entries(entries)
    .map(([name, value]) => `${JSON.stringify(name)}:${JSON.stringify(value, withoutProse)}`)
    .sort()
    .join(',\n');
}

export function writeBaseline({ routes, schemas }: Surface): void {
  writeFileSync(BASELINE, `{"routes":{\n${linesOf(routes)}\n},"schemas":{\n${linesOf(schemas)}\n}}\n`);
}
