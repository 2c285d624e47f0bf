import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import compress from '@fastify/compress';
import fastifyStatic from '@fastify/static';
import type { CareersRenderer } from '@muster/contracts';
import { apiUrlInPages, log, Refusal } from '@muster/server/runtime';
import type { RemoteReleases } from '@muster/server/storage';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { serveReferenceAssets } from '../reference/reference';
import { careersRequestOf } from './careers-request';
import { serveReleasedFiles } from './released-files';
import { RemoteManifest } from './remote-manifest';
import { allowingRemotes } from './remote-origins';

/** The pages are built apart from the gateway, and lie beside its bundle. */
const built = (path: string): URL => new URL(`../../${path}`, import.meta.url);

const API_META = '<meta name="muster-api" content="/api"';
const POLICY = 'content-security-policy';
const HASHED_NAME = /\.[0-9a-f]{8,}\./;

// Never stored: a candidate's page holds their name, under an address that holds their token.
const asHtml = (reply: FastifyReply): FastifyReply =>
  reply.type('text/html; charset=utf-8').header('cache-control', 'no-store');

async function serveCareers(server: FastifyInstance, apiUrl: string): Promise<void> {
  const careers = (await import(
    /* webpackIgnore: true */ built('careers-renderer/main.js').href
  )) as CareersRenderer;
  for (const route of careers.routes) {
    server.get(route, async (request, reply) => {
      const page = await careers.render(careersRequestOf(request, route, apiUrl));
      asHtml(reply)
        .status(page.status)
        .headers(page.headers ?? {});
      if (page.contentType) reply.type(page.contentType);
      return reply.send(page.body);
    });
  }
}

/** Static files, the candidates' server-rendered pages, and the recruiters' shell for every other address. */
export async function servePages(server: FastifyInstance, releases: RemoteReleases): Promise<void> {
  const apiUrl = apiUrlInPages();

  await server.register(compress, { encodings: ['gzip'], globalDecompression: false });
  await server.register(serveReferenceAssets);
  await server.register(fastifyStatic, {
    root: fileURLToPath(built('web')),
    prefix: '/static/',
    index: false,
    cacheControl: false,
    setHeaders: (reply, file) => {
      reply.header(
        'cache-control',
        HASHED_NAME.test(file) ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });

  const manifest = new RemoteManifest(built('web/shell/remotes.json'), releases);
  server.get('/static/shell/remotes.json', async (_request, reply) =>
    reply.header('cache-control', 'no-store').send(await manifest.current()),
  );
  serveReleasedFiles(server, releases);

  await serveCareers(server, apiUrl).catch((error: unknown) => {
    log.error({ err: error }, 'The candidates’ pages could not be loaded; the API and the shell still work');
  });

  server.get('/*', async (_request, reply) => {
    // Read each time, so that a new shell is served without a restart.
    const shell = await readFile(built('web/shell/index.html'), 'utf8');
    const remotes = await manifest.current();
    const remotesMeta = `<meta name="muster-remotes" content="${encodeURIComponent(JSON.stringify(remotes))}">`;
    return asHtml(reply)
      .header(POLICY, allowingRemotes(String(reply.getHeader(POLICY)), remotes))
      .send(
        shell.replace(API_META, () => `${remotesMeta}<meta name="muster-api" content="${encodeURI(apiUrl)}"`),
      );
  });
  server.route({
    method: ['POST', 'PUT', 'PATCH', 'DELETE'],
    url: '/*',
    handler: () => Promise.reject(new Refusal('NOT_FOUND')),
  });
}
