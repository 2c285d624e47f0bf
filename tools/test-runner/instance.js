import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { root } from '../muster/bin/lib/checkout.js';
import { spawnChild, stopChild } from '../muster/bin/lib/children.js';
import { freePort, LOOPBACK } from '../muster/bin/lib/ports.js';
import { report, UserError } from '../muster/bin/lib/terminal.js';

const STOP_GRACE_MS = 40_000;
/** For the protocol servers. They lie below the ports that the stack picks for itself. */
const ZOOM_PORT = 19_800;
const TWILIO_PORT = 19_850;
const INDEED_PORT = 19_700;
const JOBTARGET_PORT = 19_750;

/** The user's own settings may name real servers and real people's mail, which tests must never reach. */
export async function environmentWithoutSettings() {
  /** @type {typeof import('../muster/src/setting-names')} */
  const { SETTING_NAMES } = await import(pathToFileURL(path.join(root, 'dist/muster/setting-names.js')).href);
  const dropped = [...SETTING_NAMES, 'MUSTER_DEV', 'NODE_ENV'];
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !dropped.includes(name)));
}

/**
 * Runs `muster start` on a free port for as long as `work` takes.
 * @template T
 * @param {{ env: NodeJS.ProcessEnv & { MUSTER_DATA: string }, signal: AbortSignal }} options
 * @param {() => Promise<T>} work
 */
export async function withInstance({ env, signal }, work) {
  const zoomUrl = `http://${LOOPBACK}:${await freePort({ preferred: ZOOM_PORT })}`;
  const zoom = { ZOOM_URL: zoomUrl, ZOOM_API_URL: `${zoomUrl}/v2` };
  const twilio = {
    TWILIO_API_URL: `http://${LOOPBACK}:${await freePort({ preferred: TWILIO_PORT })}`,
    TWILIO_ACCOUNT_SID: `AC${'0'.repeat(32)}`,
    TWILIO_AUTH_TOKEN: 'test-token',
    TWILIO_FROM: '+13125550100',
  };
  const indeedUrl = `http://${LOOPBACK}:${await freePort({ preferred: INDEED_PORT })}`;
  const jobTargetUrl = `http://${LOOPBACK}:${await freePort({ preferred: JOBTARGET_PORT })}`;
  const boards = {
    INDEED_AUTH_URL: indeedUrl,
    INDEED_API_URL: indeedUrl,
    JOBTARGET_API_URL: jobTargetUrl,
    JOBTARGET_FRAME_ORIGIN: jobTargetUrl,
  };
  const launcher = spawnChild(process.execPath, [path.join(root, 'tools/muster/bin/muster.js'), 'start'], {
    env: {
      ...env,
      ...zoom,
      ...twilio,
      ...boards,
      PORT: String(await freePort()),
      RATE_LIMIT_FACTOR: '1000',
      OUTBOUND_ALLOW: 'loopback',
    },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const runFile = path.join(env.MUSTER_DATA, 'run.json');
  let hasEnded = false;
  launcher.once('close', () => (hasEnded = true));
  // Only its start-up is shown: tests cause warnings on purpose, and the logs keep them.
  let isStarting = true;
  launcher.stderr?.on('data', (text) => isStarting && process.stderr.write(text));

  try {
    while (!existsSync(runFile)) {
      if (hasEnded) throw new UserError('Muster did not start, so no test was run.');
      await sleep(100, undefined, { signal });
    }
    isStarting = false;
    report(`Testing against ${JSON.parse(readFileSync(runFile, 'utf8')).url}\n`);
    return await work();
  } finally {
    await stopChild(launcher, STOP_GRACE_MS);
  }
}
