import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Stack, type Environment } from '@muster/harness';
import { killPods, unusedPort } from './pod';

export interface Servers {
  /** Where the caller is to put a gateway or a balancer. */
  port: number;
  settings: Environment;
  /** With the pods. */
  stop(): Promise<void>;
}

/** MongoDB, NATS, Redis, S3 and SMTP with no app, and the helpers of `@muster/testing` pointed at them. */
export async function startServers(): Promise<Servers> {
  const folder = mkdtempSync(path.join(tmpdir(), 'muster-servers-'));
  const port = await unusedPort();
  const url = `http://127.0.0.1:${port}`;
  const { PATH, HOME } = process.env;
  const own = { MUSTER_DATA: folder, PORT: String(port), PUBLIC_URL: url, RATE_LIMIT_FACTOR: '1000' };
  const stack = new Stack(process.cwd(), { PATH, HOME, ...own });
  const stop = async (): Promise<void> => {
    await killPods();
    await stack.stop();
    rmSync(folder, { recursive: true });
  };

  try {
    // A pod does not see MongoDB's disk.
    const { WATCHED_DISK, ...settings } = await stack.startServersAlone(new AbortController().signal);
    writeFileSync(path.join(folder, 'run.json'), JSON.stringify({ url, mailUrl: settings.TEST_INBOX_URL }));
    writeFileSync(path.join(folder, 'environment.json'), JSON.stringify(settings));
    process.env.MUSTER_DATA = folder;
    return { port, settings, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
