import { setTimeout as sleep } from 'node:timers/promises';
import type { Environment } from '../servers/server';
import { connectionFault } from './connection-faults';
import { about, type Finding, type Verdict } from './finding';

const PATIENCE_MS = 20_000;

export const SERVER_SUBJECTS = {
  MONGODB_URL: 'MongoDB',
  NATS_URL: 'NATS',
  REDIS_URL: 'Redis',
  S3_URL: 'S3',
  SMTP_URL: 'SMTP',
  IMAP_URL: 'IMAP',
};
export type ServerSetting = keyof typeof SERVER_SUBJECTS;

// Each is loaded on use, so that a start on local servers pays for none of their clients.
const CHECKS: Record<ServerSetting, (url: string, given: Environment) => Promise<Verdict[]>> = {
  MONGODB_URL: async (url) => (await import('./mongodb')).checkMongodb(url),
  NATS_URL: async (url) => (await import('./nats')).checkNats(url),
  REDIS_URL: async (url) => (await import('./redis')).checkRedis(url),
  S3_URL: async (url, { S3_REGION = '' }) => (await import('./s3')).checkS3(url, S3_REGION),
  SMTP_URL: async (url) => (await import('./mail')).checkSmtp(url),
  IMAP_URL: async (url) => (await import('./mail')).checkImap(url),
};

/** Gives nothing for a server whose URL is not set. */
export async function checkServer(setting: ServerSetting, given: Environment): Promise<Finding[]> {
  const url = given[setting];
  if (!url) return [];
  const timeout = sleep(PATIENCE_MS, undefined, { ref: false }).then(() => {
    throw new Error(`timed out after ${PATIENCE_MS / 1000} s`);
  });
  const verdicts = await Promise.race([CHECKS[setting](url, given), timeout]).catch((error: unknown) => [
    connectionFault(setting, url, error),
  ]);
  return about(SERVER_SUBJECTS[setting], ...verdicts);
}
