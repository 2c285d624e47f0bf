import type { Components, Schema } from './schema';

type Content = Record<string, { schema?: Schema }>;

interface Operation {
  description?: string;
  security?: object[];
  parameters?: { in: string; name: string; required?: boolean; schema: Schema }[];
  requestBody?: { required?: boolean; content: Content };
  responses: Record<string, { content?: Content }>;
}

export interface OpenApiDocument {
  paths: Record<string, Record<string, Operation>>;
  components?: { schemas?: Components };
}

export interface Route {
  /** `anyone`, `user` for anyone signed in, or the roles. */
  access: 'anyone' | 'user' | string[];
  assignedOnly: boolean;
  /** By position, since callers never send their names. */
  path: Schema[];
  query: Schema;
  needsBody: boolean;
  /** By media type. */
  bodies: Record<string, Schema>;
  /** By status and media type. */
  answers: Record<string, Schema>;
}

/** What callers rely on in an API, without its prose. */
export interface Surface {
  routes: Record<string, Route>;
  schemas: Components;
}

function accessOf({ security = [], description = '' }: Operation): Route['access'] {
  if (security.length === 0 || security.some((scheme) => Object.keys(scheme).length === 0)) return 'anyone';
  if (description.startsWith('Anyone signed in.')) return 'user';
  const roles = /^Roles: ([\w, ]+)\./.exec(description)?.[1];
  if (!roles) throw new Error(`No access rule can be read from "${description}"`);
  return roles.split(', ');
}

const schemasOf = (content: Content = {}, prefix = ''): [string, Schema][] =>
  Object.entries(content).map(([mediaType, { schema = {} }]) => [prefix + mediaType, schema]);

function routeOf(path: string, operation: Operation): Route {
  const { description = '', parameters = [], requestBody, responses } = operation;
  const query = parameters.filter((parameter) => parameter.in === 'query');
  return {
    access: accessOf(operation),
    assignedOnly: description.includes('only what is assigned'),
    path: [...path.matchAll(/{(\w+)}/g)].map(
      ([, name]) => parameters.find((each) => each.in === 'path' && each.name === name)?.schema ?? {},
    ),
    query: {
      type: 'object',
      properties: Object.fromEntries(query.map(({ name, schema }) => [name, schema])),
      required: query.filter(({ required }) => required).map(({ name }) => name),
    },
    needsBody: requestBody?.required ?? false,
    bodies: Object.fromEntries(schemasOf(requestBody?.content)),
    answers: Object.fromEntries(
      Object.entries(responses).flatMap(([status, { content }]) => schemasOf(content, `${status} `)),
    ),
  };
}

export function surfaceOf({ paths, components }: OpenApiDocument): Surface {
  const routes = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(
      ([method, operation]) => [`${method.toUpperCase()} ${path}`, routeOf(path, operation)] as const,
    ),
  );
  return { routes: Object.fromEntries(routes), schemas: components?.schemas ?? {} };
}
