import {
  admitsKeys,
  endpoints,
  fileFieldOf,
  failure,
  LIMITS,
  takesIdempotencyKey,
  type Access,
  type Endpoint,
} from '@muster/contracts';
import { z } from 'zod';
import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiPathsObject } from 'zod-openapi';
import { RATE_LIMIT_HEADERS } from '../access/rate-limits';
import { UPLOAD_RULES } from '../files/upload-rules';

const SIGNED_IN: Record<string, string[]>[] = [{ bearer: [] }, { tokenHeader: [] }];

const IDEMPOTENCY_KEY = {
  in: 'header',
  name: 'Idempotency-Key',
  description: `For ${LIMITS.idempotencyHours} hours, a repeat with the same key is not carried out again, and gets the first answer with \`Idempotent-Replayed: true\``,
  schema: { type: 'string', minLength: 1, maxLength: 255 },
} as const;

const RATE_LIMITED = {
  description:
    'A rate limit is reached. Answers within a limit carry the same headers, but for `Retry-After`',
  headers: z.object(
    Object.fromEntries(
      Object.entries({ ...RATE_LIMIT_HEADERS, 'Retry-After': 'Seconds to wait' }).map(
        ([name, description]) => [name, z.string().optional().meta({ description })],
      ),
    ),
  ),
  content: { 'application/json': { schema: failure } },
};

function securityOf(access: Access): Record<string, string[]>[] {
  if (access.level === 'public') return [];
  return [
    ...(access.level === 'optional' ? [{}] : []),
    ...SIGNED_IN,
    ...(admitsKeys(access) ? [{ apiKey: [] }] : []),
  ];
}

function describeAccess(access: Access): string {
  if (access.level === 'member') {
    const scope =
      access.scope === 'assigned'
        ? ' Hiring managers and interviewers reach only what is assigned to them.'
        : '';
    return `Roles: ${access.roles.join(', ')}.${scope}`;
  }
  return { public: 'Needs no token.', optional: 'A token is optional.', user: 'Anyone signed in.' }[
    access.level
  ];
}

function requestBodyOf({ body, upload }: Endpoint): ZodOpenApiOperationObject['requestBody'] {
  if (!upload)
    return (
      body && { required: !body.safeParse({}).success, content: { 'application/json': { schema: body } } }
    );
  const file = z.string().meta({ format: 'binary', description: UPLOAD_RULES[upload].description });
  const fields = body instanceof z.ZodObject ? body : z.object({});
  return {
    required: true,
    content: { 'multipart/form-data': { schema: fields.extend({ [fileFieldOf(upload)]: file }) } },
  };
}

function operationOf(endpoint: Endpoint): ZodOpenApiOperationObject {
  const { id, summary, access, params, query, output, produces, rateLimit, status = 200 } = endpoint;
  const answer =
    !produces && !endpoint.bare && output instanceof z.ZodObject
      ? output.extend({ success: z.literal(true) })
      : output;
  const limit =
    rateLimit && `At most ${rateLimit.requests} in ${rateLimit.perMinutes} minutes from one address.`;
  // Several routes may lead to one operation, but its id may stand only once.
  const isAlias = endpoints.find((other) => other.id === id) !== endpoint;

  return {
    operationId: isAlias ? undefined : id,
    tags: id.split('.', 1),
    summary,
    description: [describeAccess(access), !admitsKeys(access) && 'Not for API keys.', limit]
      .filter(Boolean)
      .join(' '),
    security: securityOf(access),
    ...(takesIdempotencyKey(endpoint) && {
      parameters: [{ $ref: '#/components/parameters/IdempotencyKey' }],
    }),
    requestParams: { ...(params && { path: params }), ...(query && { query }) },
    requestBody: requestBodyOf(endpoint),
    responses: {
      [status]: { description: 'Success', content: { [produces ?? 'application/json']: { schema: answer } } },
      ...((rateLimit ?? (access.level !== 'public' && admitsKeys(access))) && {
        429: { $ref: '#/components/responses/RateLimited' },
      }),
      default: { description: 'Failure', content: { 'application/json': { schema: failure } } },
    },
  };
}

export function openApiDocument(): object {
  const paths: ZodOpenApiPathsObject = {};
  for (const endpoint of endpoints) {
    const path = endpoint.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [endpoint.method.toLowerCase()]: operationOf(endpoint) };
  }
  return createDocument({
    openapi: '3.1.0',
    info: { title: 'Muster API', version: '1', license: { name: 'MIT', identifier: 'MIT' } },
    servers: [{ url: '/api' }],
    paths,
    components: {
      parameters: { IdempotencyKey: IDEMPOTENCY_KEY },
      responses: { RateLimited: RATE_LIMITED },
      securitySchemes: {
        apiKey: { type: 'http', scheme: 'bearer', description: 'An API key, which starts with `muster_`' },
        bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' },
        tokenHeader: { type: 'apiKey', in: 'header', name: 'x-auth-token' },
      },
    },
  });
}
