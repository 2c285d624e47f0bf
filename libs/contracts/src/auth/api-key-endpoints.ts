import { z } from 'zod';
import { adminsInPerson } from '../core/access';
import { acknowledgement, data, paged, pageQuery } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { blankable, id, instant, pathId, requiredText, signature } from '../core/fields';
import { role } from './team';

const apiKey = z
  .object({
    _id: id,
    name: z.string(),
    role,
    ending: z.string().describe('Its last four characters'),
    createdBy: signature.describe('In whose name it acts'),
    createdAt: instant,
    expiresAt: instant.nullable(),
    lastUsedAt: instant.nullable().describe('To within 30 seconds'),
  })
  .meta({ id: 'ApiKey' });
export type ApiKey = z.output<typeof apiKey>;

export const list = endpoint({
  id: 'auth.listApiKeys',
  method: 'GET',
  path: '/api-keys',
  summary: 'The company’s API keys, newest first, expired ones included',
  access: adminsInPerson,
  query: pageQuery,
  output: paged(apiKey),
});

export const create = endpoint({
  id: 'auth.createApiKey',
  method: 'POST',
  path: '/api-keys',
  summary: 'Make a key that acts in one’s own name, for as long as one is an admin',
  access: adminsInPerson,
  rateLimit: { counter: 'new API keys', requests: 120, perMinutes: 60 },
  body: z.object({
    name: requiredText(100),
    role,
    expiresAt: blankable(z.iso.datetime({ offset: true })).describe('Without it, the key never expires'),
  }),
  status: 201,
  output: data(
    apiKey.extend({ key: z.string().describe('Shown only here. Send it as `Authorization: Bearer`') }),
  ),
});

export const revoke = endpoint({
  id: 'auth.revokeApiKey',
  method: 'DELETE',
  path: '/api-keys/:apiKeyId',
  summary: 'End a key at once',
  access: adminsInPerson,
  params: z.object({ apiKeyId: pathId }),
  output: acknowledgement,
});
