import { RpcModule } from '@muster/server/rpc';
import { Nats, nestLogger, runProcess, RuntimeModule, settings } from '@muster/server/runtime';
import { FileStore, RemoteReleases } from '@muster/server/storage';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { Callers } from './access/callers';
import { RateLimits } from './access/rate-limits';
import { ApiRoutes } from './api/api-routes';
import { Forwarder } from './api/forwarder';
import { Idempotency } from './api/idempotency';
import { CompanyArchives } from './exports/company-archives';
import { ListExports } from './exports/list-exports';
import { Downloads } from './files/downloads';
import { JobFeeds } from './files/job-feeds';
import { ScratchSweeper } from './files/scratch-sweeper';
import { Health } from './health/health';
import { prepareDrain } from './http/drain';
import { applyHttpPolicy, serverOptions } from './http/policy';
import { LiveUpdates } from './live/live-updates';
import { servePages } from './pages/pages';

@Module({
  imports: [RuntimeModule.for('gateway'), RpcModule],
  providers: [
    ApiRoutes,
    Callers,
    CompanyArchives,
    Downloads,
    FileStore,
    Forwarder,
    Health,
    Idempotency,
    JobFeeds,
    ListExports,
    LiveUpdates,
    RateLimits,
    RemoteReleases,
    ScratchSweeper,
  ],
})
class GatewayModule {}

runProcess('gateway', async () => {
  const adapter = new FastifyAdapter({ ...serverOptions(), skipMiddie: true });
  const app = await NestFactory.create<NestFastifyApplication>(GatewayModule, adapter, {
    logger: nestLogger,
    bodyParser: false,
    abortOnError: false,
  });

  const drain = prepareDrain(adapter.getInstance());
  // One plugin, so that our error handler and hooks, not Nest's, cover every route.
  await adapter.getInstance().register(async (server) => {
    await applyHttpPolicy(server);
    await server.register((scope) => app.get(ApiRoutes).mount(scope), { prefix: '/api' });
    await server.register((scope) => servePages(scope, app.get(RemoteReleases)));
  });

  await app.listen(settings().PORT, settings().HOST);
  return { isConnected: () => app.get(Nats).isConnected, drain, close: () => app.close() };
});
