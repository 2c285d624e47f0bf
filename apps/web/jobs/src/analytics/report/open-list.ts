import type { Counted } from '@muster/contracts';

type List = Counted['list'];

/** The URL's parameter for each part of a list's query. */
const PARAMS = {
  figure: 'list',
  from: 'listFrom',
  to: 'listTo',
  department: 'listDepartment',
  source: 'listSource',
} as const;
const PARTS = Object.keys(PARAMS) as (keyof List)[];

/** The changes to the URL that open a list, or without one, close it. */
export const paramsOf = (list?: List): Record<string, string | undefined> =>
  Object.fromEntries(PARTS.map((part) => [PARAMS[part], list?.[part]]));

export function listIn(params: URLSearchParams): List | undefined {
  const figure = params.get(PARAMS.figure);
  const given = PARTS.map((part) => [part, params.get(PARAMS[part])] as const).filter(([, value]) => value);
  return figure ? { ...Object.fromEntries(given), figure } : undefined;
}

/** The URL's query with some changes. A parameter set to nothing is removed. */
export function searchWith(search: string, changes: Record<string, string | undefined>): string {
  const params = new URLSearchParams(search);
  for (const [name, value] of Object.entries(changes)) {
    if (value) params.set(name, value);
    else params.delete(name);
  }
  return `?${params}`;
}
