import { endpoints, fileFieldOf, failure, type Access, type Endpoint } from '@muster/contracts';
import { z } from 'zod';
import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiPathsObject } from 'zod-openapi';
import { UPLOAD_RULES } from '../files/upload-rules';

const SIGNED_IN: Record<string, string[]>[] = [{ bearer: [] }, { tokenHeader: [] }];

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
    description: [describeAccess(access), limit].filter(Boolean).join(' '),
    security: { public: [], optional: [{}, ...SIGNED_IN], user: SIGNED_IN, member: SIGNED_IN }[access.level],
    requestParams: { ...(params && { path: params }), ...(query && { query }) },
    requestBody: requestBodyOf(endpoint),
    responses: {
      [status]: { description: 'Success', content: { [produces ?? 'application/json']: { schema: answer } } },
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
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' },
        tokenHeader: { type: 'apiKey', in: 'header', name: 'x-auth-token' },
      },
    },
  });
}
