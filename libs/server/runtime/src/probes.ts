import { createServer } from 'node:http';
import { METRICS_TYPE, metricsText } from './metrics';
import { settings } from './settings';

export const PROBE_PATHS = { live: '/live', ready: '/ready', metrics: '/metrics' } as const;

/** For an orchestrator: `/live` answers while the process runs, `/ready` while it takes work. */
export function serveProbes(port: number, isReady: () => boolean): void {
  createServer((request, response) => {
    switch (request.url?.split('?')[0]) {
      case PROBE_PATHS.live:
        return response.end();
      case PROBE_PATHS.ready:
        return response.writeHead(isReady() ? 200 : 503).end();
      case PROBE_PATHS.metrics:
        return void metricsText().then((text) =>
          response.writeHead(200, { 'content-type': METRICS_TYPE }).end(text),
        );
      default:
        return response.writeHead(404).end();
    }
  }).listen(port, settings().HOST);
}
