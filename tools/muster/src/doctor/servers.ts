import { setTimeout as sleep } from 'node:timers/promises';
import type { Environment } from '../servers/server';
import { connectionFault } from './connection-faults';
import { about, type Finding, type Verdict } from './finding';

const PATIENCE_MS = 30_000;

export const SERVER_SUBJECTS = {
  MONGODB_URL: 'MongoDB',
  NATS_URL: 'NATS',
  REDIS_URL: 'Redis',
  S3_URL: 'S3',
  SMTP_URL: 'SMTP',
  IMAP_URL: 'IMAP',
};
export type ServerSetting = keyof typeof SERVER_SUBJECTS;

type Check = (url: string, given: Environment) => Promise<Verdict[]>;

// Each is loaded on use, so that a start on local servers pays for none of their clients.
const LOADERS: Record<ServerSetting, () => Promise<Check>> = {
  MONGODB_URL: async () => (await import('./mongodb')).checkMongodb,
  NATS_URL: async () => (await import('./nats')).checkNats,
  REDIS_URL: async () => (await import('./redis')).checkRedis,
  S3_URL: async () => (await import('./s3')).checkS3,
  SMTP_URL: async () => (await import('./mail')).checkSmtp,
  IMAP_URL: async () => (await import('./mail')).checkImap,
};

async function run(check: Check, setting: ServerSetting, given: Environment): Promise<Finding[]> {
  const url = given[setting] ?? '';
  const timeout = sleep(PATIENCE_MS, undefined, { ref: false }).then(() => {
    throw new Error(`timed out after ${PATIENCE_MS / 1000} s`);
  });
  const verdicts = await Promise.race([check(url, given), timeout]).catch((error: unknown) => [
    connectionFault(setting, url, error),
  ]);
  return about(SERVER_SUBJECTS[setting], ...verdicts);
}

/** Passes over those whose URL is not set. */
export async function checkServers(settings: ServerSetting[], given: Environment): Promise<Finding[]> {
  // All are loaded before any connects: on a busy machine, loading one would make another time out.
  const checks = await Promise.all(
    settings
      .filter((setting) => given[setting])
      .map(async (setting) => ({ setting, check: await LOADERS[setting]() })),
  );
  return (await Promise.all(checks.map(({ check, setting }) => run(check, setting, given)))).flat();
}
