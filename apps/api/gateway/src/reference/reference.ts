import { createRequire } from 'node:module';
import path from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import type { Exchange } from '../api/exchange';
import { openApiDocument } from './openapi';

const ASSETS = '/api-reference';

const PAGE = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Muster API</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="${ASSETS}/swagger-ui.css">
  </head>
  <body>
    <main id="reference"></main>
    <script src="${ASSETS}/swagger-ui-bundle.js"></script>
    <script src="${ASSETS}/start.js"></script>
  </body>
</html>`;

// A file of its own, because the Content-Security-Policy allows no inline script.
const START_SCRIPT = `SwaggerUIBundle({ url: '/api/openapi.json', dom_id: '#reference', deepLinking: true, validatorUrl: null });`;

let document: object | undefined;

export async function sendOpenApi({ reply }: Exchange): Promise<void> {
  reply.send((document ??= openApiDocument()));
}

export async function sendReferencePage({ reply }: Exchange): Promise<void> {
  reply.type('text/html; charset=utf-8').send(PAGE);
}

export async function serveReferenceAssets(server: FastifyInstance): Promise<void> {
  server.get(`${ASSETS}/start.js`, (_request, reply) => reply.type('text/javascript').send(START_SCRIPT));
  await server.register(fastifyStatic, {
    root: path.dirname(createRequire(import.meta.url).resolve('swagger-ui-dist/package.json')),
    prefix: `${ASSETS}/`,
    allowedPath: (file) => file === '/swagger-ui.css' || file === '/swagger-ui-bundle.js',
  });
}
