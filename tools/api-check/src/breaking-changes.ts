import type { Schema } from './schema';
import { SchemaChanges } from './schema-changes';
import type { Route, Surface } from './surface';

const NARROWED_BY_ASSIGNMENT = ['hiring_manager', 'interviewer'];

function tighterAccess(before: Route, { access, assignedOnly }: Route): string[] {
  if (access === 'anyone') return [];
  if (before.access === 'anyone') return ['now needs a token'];
  if (access === 'user') return [];
  if (before.access === 'user') return ['now needs a role in a company'];
  const isNarrowed =
    assignedOnly &&
    !before.assignedOnly &&
    before.access.some((role) => NARROWED_BY_ASSIGNMENT.includes(role));
  return [
    ...before.access.filter((role) => !access.includes(role)).map((role) => `is closed to ${role}`),
    ...(isNarrowed ? ['now reaches only what is assigned'] : []),
  ];
}

function changesOfEach(
  label: string,
  changes: SchemaChanges,
  before: Record<string, Schema>,
  after: Record<string, Schema>,
): string[] {
  return Object.entries(before).flatMap(([kind, old]) => {
    const now = after[kind];
    return now ? changes.between(old, now, label) : [`${label} ${kind} is gone`];
  });
}

const withoutParameterNames = (route: string): string => route.replace(/{\w+}/g, '{}');

/** Every change that could break a program written against `released`, a line each. */
export function breakingChanges(released: Surface, current: Surface): string[] {
  const inputs = new SchemaChanges('input', released.schemas, current.schemas);
  const answers = new SchemaChanges('answer', released.schemas, current.schemas);
  const routes = new Map(
    Object.entries(current.routes).map(([name, route]) => [withoutParameterNames(name), route]),
  );

  return Object.entries(released.routes).flatMap(([name, before]) => {
    const after = routes.get(withoutParameterNames(name));
    if (!after) return [`${name}: the route is gone`];
    return [
      ...tighterAccess(before, after),
      ...before.path.flatMap((old, index) =>
        inputs.between(old, after.path[index] ?? {}, `path parameter ${index + 1}`),
      ),
      ...inputs.between(before.query, after.query, 'query'),
      ...(after.needsBody && !before.needsBody ? ['now needs a body'] : []),
      ...changesOfEach('body', inputs, before.bodies, after.bodies),
      ...changesOfEach('answer', answers, before.answers, after.answers),
    ].map((change) => `${name}: ${change}`);
  });
}
