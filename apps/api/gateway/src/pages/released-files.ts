import path from 'node:path';
import { Refusal } from '@muster/server/runtime';
import { RELEASES_PATH, type RemoteReleases } from '@muster/server/storage';
import type { FastifyInstance } from 'fastify';

/** A remote, a release and a file. No segment starts with a dot, so none leads to the bucket's other folders. */
const RELEASED_FILE = /^[a-z\d-]+\/[\da-f]+(\/[\w-][\w.-]*)+$/;

const CONTENT_TYPES: Record<string, string> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.avif': 'image/avif',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

export function serveReleasedFiles(server: FastifyInstance, releases: RemoteReleases): void {
  server.get<{ Params: { '*': string } }>(`${RELEASES_PATH}/*`, async ({ params: { '*': file } }, reply) => {
    if (!RELEASED_FILE.test(file)) throw new Refusal('NOT_FOUND');
    const content = await releases.readFile(file);
    return reply
      .type(CONTENT_TYPES[path.extname(file)] ?? 'application/octet-stream')
      .headers({
        // A release's address holds the hash of its files.
        'cache-control': 'public, max-age=31536000, immutable',
        // So that a CDN in front of the gateway can be a remote's origin.
        'access-control-allow-origin': '*',
        'cross-origin-resource-policy': 'cross-origin',
      })
      .send(content);
  });
}
