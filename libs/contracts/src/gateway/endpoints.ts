import { z } from 'zod';
import { anyone, assignedMembers } from '../core/access';
import { data } from '../core/answers';
import { endpoint } from '../core/endpoint';

// The gateway answers these itself.

const signedParams = z.object({ signature: z.string() });

export const health = endpoint({
  id: 'gateway.health',
  method: 'GET',
  path: '/health',
  summary: '200 when every service and server is ready, else 503 naming those that are not',
  access: anyone,
  output: data(z.object({ status: z.literal('ok'), parts: z.array(z.string()) })),
});

export const download = endpoint({
  id: 'gateway.download',
  method: 'GET',
  path: '/files/:signature',
  summary: 'A stored file, through the signed address that another answer gave',
  access: anyone,
  params: signedParams,
  query: z.object({ inline: z.string().optional().describe('Show a PDF instead of saving it') }),
  produces: 'application/octet-stream',
  output: z.string(),
});

export const image = endpoint({
  id: 'gateway.image',
  method: 'GET',
  path: '/images/:name',
  summary: 'An avatar or a logo, by the unguessable name that another answer gave',
  access: anyone,
  params: z.object({ name: z.string() }),
  query: z.object({
    format: z.enum(['png']).optional().describe('For mail programs, some of which show no WebP'),
  }),
  produces: 'image/webp',
  output: z.string(),
});

export const liveAddress = endpoint({
  id: 'gateway.liveAddress',
  method: 'POST',
  path: '/live',
  summary: 'A signed address for the stream of live updates, to be opened within a minute',
  access: { ...assignedMembers, inPerson: true },
  output: data(z.object({ path: z.string().describe('Under `/api`') })),
});

export const liveStream = endpoint({
  id: 'gateway.liveStream',
  method: 'GET',
  path: '/live/:signature',
  summary: 'Server-sent events: a JSON `{type, data}` for each change in the company, holding ids only',
  access: anyone,
  params: signedParams,
  produces: 'text/event-stream',
  output: z.string(),
});

export const openApi = endpoint({
  id: 'gateway.openApi',
  method: 'GET',
  path: '/openapi.json',
  summary: 'This document',
  access: anyone,
  produces: 'application/json',
  output: z.looseObject({}),
});

export const reference = endpoint({
  id: 'gateway.reference',
  method: 'GET',
  path: '/docs',
  summary: 'This document as a page',
  access: anyone,
  produces: 'text/html',
  output: z.string(),
});
