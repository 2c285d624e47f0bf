import { setTimeout as sleep } from 'node:timers/promises';
import { collectDefaultMetrics, Counter, Gauge, Histogram, register } from 'prom-client';
import { log } from './log';

// A label is always a name from the code, never an id or anyone's words.

const SECONDS = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30];

export const timing = <L extends string>(name: string, help: string, labelNames: L[]): Histogram<L> =>
  new Histogram({ name, help, labelNames, buckets: SECONDS });

export const counter = <L extends string>(name: string, help: string, labelNames: L[]): Counter<L> =>
  new Counter({ name, help, labelNames });

/** Well within the ten seconds that Prometheus gives a scrape. */
const READING_MS = 3000;

type Reading = [labels: Record<string, string>, value: number];

/** Read at each scrape. While its server is down it has no value, and the other metrics are still served. */
export function gauge(
  name: string,
  help: string,
  labelNames: string[],
  read: () => Promise<Reading[]>,
): Gauge {
  return new Gauge({
    name,
    help,
    labelNames,
    async collect() {
      const readings = await Promise.race([read(), sleep(READING_MS, undefined, { ref: false })]).catch(
        (error: unknown) => log.debug({ err: error }, `${name} is unknown`),
      );
      this.reset();
      if (!readings) this.remove({});
      for (const [labels, value] of readings ?? []) this.set(labels, value);
    },
  });
}

export const secondsSince = (time?: Date | string): number =>
  time === undefined ? 0 : Math.max(0, Date.now() - new Date(time).getTime()) / 1000;

export function startMetrics(service: string): void {
  register.setDefaultLabels({ service });
  collectDefaultMetrics();
  // Gauges named like counters, which promtool refuses. Their parts, by type, remain.
  for (const kind of ['handles', 'requests', 'resources'])
    register.removeSingleMetric(`nodejs_active_${kind}_total`);
  new Gauge({ name: 'muster_up', help: '1 for each process that runs' }).set(1);
}

export const METRICS_TYPE = register.contentType;
export const metricsText = (): Promise<string> => register.metrics();
