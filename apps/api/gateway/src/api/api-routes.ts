import { isDeepStrictEqual } from 'node:util';
import cookie from '@fastify/cookie';
import multipart from '@fastify/multipart';
import { api, endpoints, LIMITS, type Caller, type Endpoint } from '@muster/contracts';
import { parseJsonBody, Refusal, withContext } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { admit } from '../access/admit';
import { Callers } from '../access/callers';
import { refuseForeignOrigin } from '../access/origin';
import { RateLimits } from '../access/rate-limits';
import { CompanyArchives } from '../exports/company-archives';
import { LIST_EXPORTS, ListExports } from '../exports/list-exports';
import { Downloads } from '../files/downloads';
import { JobFeeds } from '../files/job-feeds';
import { Health } from '../health/health';
import { allowLongestSending } from '../http/body-deadline';
import { languageOf } from '../http/language';
import { EXPOSED_HEADERS } from '../http/policy';
import { LiveUpdates } from '../live/live-updates';
import { sendOpenApi, sendReferencePage } from '../reference/reference';
import type { Exchange } from './exchange';
import { Forwarder } from './forwarder';

type Responder = (exchange: Exchange) => Promise<unknown>;

/** Mounts every endpoint of the contract, each behind its own access rule and rate limit. */
@Injectable()
export class ApiRoutes {
  private readonly ownResponders: Map<Endpoint, Responder>;

  constructor(
    private readonly callers: Callers,
    private readonly rateLimits: RateLimits,
    private readonly forwarder: Forwarder,
    health: Health,
    downloads: Downloads,
    live: LiveUpdates,
    feeds: JobFeeds,
    lists: ListExports,
    archives: CompanyArchives,
  ) {
    this.ownResponders = new Map<Endpoint, Responder>([
      [api.gateway.health, () => health.check()],
      [api.gateway.download, (exchange) => downloads.send(exchange)],
      [api.gateway.image, (exchange) => downloads.sendImage(exchange)],
      [api.gateway.liveAddress, (exchange) => live.address(exchange)],
      [api.gateway.liveStream, (exchange) => live.stream(exchange)],
      [api.jobBoards.feed, (exchange) => feeds.send(exchange)],
      ...LIST_EXPORTS.map((one): [Endpoint, Responder] => [one, (exchange) => lists.send(one, exchange)]),
      [api.exporting.archiveAddress, (exchange) => archives.address(exchange)],
      [api.exporting.archive, (exchange) => archives.send(exchange)],
      [api.gateway.openApi, sendOpenApi],
      [api.gateway.reference, sendReferencePage],
    ]);
  }

  async mount(server: FastifyInstance): Promise<void> {
    await server.register(cookie);
    await server.register(multipart);
    server.removeContentTypeParser(['application/json', 'text/plain']);
    server.addContentTypeParser(
      'application/json',
      { parseAs: 'buffer', bodyLimit: LIMITS.jsonBytes },
      async (_request: FastifyRequest, bytes: Buffer) => parseJsonBody(bytes),
    );
    // Axios names this type on a POST without a body.
    server.addContentTypeParser(
      'application/x-www-form-urlencoded',
      { parseAs: 'buffer' },
      async (_request: FastifyRequest, bytes: Buffer) => {
        if (bytes.length > 0) throw new Refusal('CONTENT_TYPE_UNSUPPORTED');
      },
    );

    for (const endpoint of endpoints) if (!endpoint.raw) this.mountOne(server, endpoint);
    await server.register(async (unparsed) => {
      unparsed.removeAllContentTypeParsers();
      unparsed.addContentTypeParser('*', (_request, _body, done) => done(null));
      for (const endpoint of endpoints) if (endpoint.raw) this.mountOne(unparsed, endpoint);
    });
    server.all('/*', () => Promise.reject(new Refusal('NOT_FOUND')));
  }

  private mountOne(server: FastifyInstance, endpoint: Endpoint): void {
    const respond =
      this.ownResponders.get(endpoint) ?? ((exchange) => this.forwarder.forward(endpoint, exchange));
    const admitted = new WeakMap<FastifyRequest, Caller | undefined>();

    server.route({
      method: endpoint.method,
      url: endpoint.path,
      // Before the body is read, so that a stranger's upload costs nothing.
      onRequest: async (request: FastifyRequest, reply: FastifyReply) => {
        reply.header('cache-control', 'no-store');
        if (endpoint.crossOrigin)
          reply.headers({
            'access-control-allow-origin': '*',
            'access-control-expose-headers': EXPOSED_HEADERS,
            'cross-origin-resource-policy': 'cross-origin',
          });
        if (endpoint.sessionCookie) refuseForeignOrigin(request);
        if (endpoint.rateLimit) await this.rateLimits.countAddress(endpoint.rateLimit, request, reply);
        const caller = await this.callers.identify(request, endpoint.access);
        if (caller?.apiKey) await this.rateLimits.countKey(caller, reply);
        admit(endpoint.access, caller, request.params as Record<string, string>);
        if (endpoint.upload === 'import') allowLongestSending(request);
        admitted.set(request, caller);
      },
      handler: async (request, reply) => {
        const caller = admitted.get(request);
        const confirmAccess = async (): Promise<void> => {
          const now = await this.callers.identify(request, endpoint.access);
          if (endpoint.access.level === 'member' && !isDeepStrictEqual(now, caller))
            throw new Refusal('FORBIDDEN');
        };
        const answer = await withContext(
          {
            requestId: request.id,
            companyId: caller?.companyId ?? null,
            actorId: caller?.userId ?? null,
            apiKey: caller?.apiKey?.name,
            origin: caller ? 'user' : 'form',
            reach: caller && (await this.callers.reachOf(caller, endpoint.access)),
            language: languageOf(request.headers['accept-language']),
          },
          () => respond({ request, reply, caller, confirmAccess }),
        );
        if (endpoint.produces) return reply;
        return reply
          .status(endpoint.status ?? 200)
          .send(Array.isArray(answer) || endpoint.bare ? answer : { success: true, ...(answer as object) });
      },
    });
  }
}
