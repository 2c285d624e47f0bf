import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { log } from './log';
import { startMetrics } from './metrics';
import { serveProbes } from './probes';
import type { ProcessName } from './process-name';
import { settings, SettingsError } from './settings';
import { startTracing } from './tracing';

function keepHeapSmall(): void {
  // On a machine with memory to spare, V8 lets the heap grow to four times what is alive before it collects.
  setFlagsFromString('--heap-growing-percent=20');
  // Waking threads costs more than a small young heap takes to collect.
  setFlagsFromString('--no-parallel-scavenge');
  // The room to grow was set while the modules loaded, and only a collection sets it anew.
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
}

interface Running {
  /** Whether it has the connections that it can do nothing without. */
  isConnected(): boolean;
  /** Runs once it is no longer ready, and before its time to stop begins. */
  drain?(): Promise<void>;
  close(): Promise<void>;
}

function exitWith(error: unknown): never {
  if (error instanceof SettingsError) log.fatal(error.message);
  else log.fatal({ err: error }, error instanceof Error ? error.message : 'The process failed');
  process.exit(1);
}

/** Starts the gateway or a service, and lets it finish what it is doing when told to stop. */
export function runProcess(name: ProcessName, start: () => Promise<Running>): void {
  let app: Running | undefined;
  let stopping = false;
  let sendLastSpans: (() => Promise<void>) | undefined;

  async function stop(): Promise<void> {
    if (stopping) return;
    stopping = true;
    await app?.drain?.();
    setTimeout(() => {
      log.warn('Stopping took too long; unfinished work will be picked up again');
      process.exit(0);
    }, settings().STOP_SECONDS * 1000);
    await app?.close();
    await sendLastSpans?.();
    log.info('Stopped');
    process.exit(0);
  }

  async function run(): Promise<void> {
    keepHeapSmall();
    log.setBindings({ service: name });
    const { LOG_LEVEL, PROBE_PORT } = settings();
    log.level = LOG_LEVEL;
    sendLastSpans = await startTracing(name);
    if (PROBE_PORT) {
      startMetrics(name);
      serveProbes(PROBE_PORT, () => !stopping && app?.isConnected() === true);
    }
    app = await start();
    log.info('Ready');
  }

  // `disconnect` means that the launcher has gone.
  for (const event of ['SIGTERM', 'SIGINT', 'disconnect'])
    process.on(event, () => void stop().catch(exitWith));
  process.on('uncaughtException', exitWith);
  run().catch(exitWith);
}
