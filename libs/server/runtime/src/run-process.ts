import { createServer } from 'node:http';
import { log } from './log';
import { METRICS_TYPE, metricsText, startMetrics } from './metrics';
import type { ProcessName } from './runtime.module';
import { settings, SettingsError } from './settings';
import { startTracing } from './tracing';

const SHUTDOWN_DEADLINE_MS = 8000;

interface Closable {
  close(): Promise<void>;
}

function exitWith(error: unknown): never {
  if (error instanceof SettingsError) log.fatal(error.message);
  else log.fatal({ err: error }, error instanceof Error ? error.message : 'The process failed');
  process.exit(1);
}

/** For an orchestrator: `/live` answers while the process runs, `/ready` while it takes work. */
function serveProbes(port: number, isReady: () => boolean): void {
  createServer((request, response) => {
    if (request.url === '/metrics')
      void metricsText().then((text) => response.writeHead(200, { 'content-type': METRICS_TYPE }).end(text));
    else response.writeHead(request.url === '/live' || isReady() ? 200 : 503).end();
  }).listen(port, settings().HOST);
}

/** Starts the gateway or a service, and lets it finish what it is doing when told to stop. */
export function runProcess(name: ProcessName, start: () => Promise<Closable>): void {
  let app: Closable | undefined;
  let stopping = false;
  let sendLastSpans: (() => Promise<void>) | undefined;

  async function stop(): Promise<void> {
    if (stopping) return;
    stopping = true;
    setTimeout(() => {
      log.warn('Stopping took too long; unfinished work will be picked up again');
      process.exit(0);
    }, SHUTDOWN_DEADLINE_MS);
    await app?.close();
    await sendLastSpans?.();
    log.info('Stopped');
    process.exit(0);
  }

  async function run(): Promise<void> {
    log.setBindings({ service: name });
    const { LOG_LEVEL, PROBE_PORT } = settings();
    log.level = LOG_LEVEL;
    sendLastSpans = await startTracing(name);
    if (PROBE_PORT) startMetrics(name);
    if (PROBE_PORT) serveProbes(PROBE_PORT, () => app !== undefined && !stopping);
    app = await start();
    log.info('Ready');
  }

  // `disconnect` means that the launcher has gone.
  for (const event of ['SIGTERM', 'SIGINT', 'disconnect'])
    process.on(event, () => void stop().catch(exitWith));
  process.on('uncaughtException', exitWith);
  run().catch(exitWith);
}
