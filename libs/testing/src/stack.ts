import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type mongoose from 'mongoose';
import { eventually } from './eventually';

/** For packages that are slow to load, and that most test files never need. */
const load = createRequire(import.meta.url);

function readDataFile(name: string) {
  const folder = process.env.MUSTER_DATA;
  if (!folder)
    throw new Error('Run this with `npm test`, or set MUSTER_DATA to the folder of a running Muster');
  return JSON.parse(readFileSync(path.join(folder, name), 'utf8'));
}

/** The running instance that all tests share. */
export const stack = (): { url: string; mailUrl: string; pids: Record<string, number> } =>
  readDataFile('run.json');

export const stackSettings = (): Record<string, string> => readDataFile('environment.json');

/** With the older file, since a log may roll over in the middle of a test. */
export function logOf(name: string) {
  const file = path.join(process.env.MUSTER_DATA ?? '', 'logs', `${name}.log`);
  return [`${file}.1`, file]
    .filter(existsSync)
    .map((each) => readFileSync(each, 'utf8'))
    .join('');
}

/** A plain HTTP call, for tests that look at statuses and shapes rather than use the typed client. */
export async function http(
  method: string,
  route: string,
  { token = '', body = undefined as unknown, headers = {} } = {},
) {
  const isRaw = body === undefined || typeof body === 'string' || body instanceof FormData;
  const response = await fetch(`${stack().url}/api${route}`, {
    method,
    body: isRaw ? body : JSON.stringify(body),
    headers: {
      ...(!(body instanceof FormData) && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
  });
  const isJson = response.headers.get('content-type')?.includes('json');
  return {
    status: response.status,
    headers: response.headers,
    body: await response[isJson ? 'json' : 'text'](),
  };
}

export const untilHealthy = () =>
  eventually(async () => assert.equal((await http('GET', '/health')).status, 200));

/** Kills one of the stack's processes, and waits until the launcher has replaced it. */
export async function kill(name: string) {
  const pid = stack().pids[name];
  process.kill(pid, 'SIGKILL');
  await eventually(() => assert.notEqual(stack().pids[name], pid));
}

/** Runs `work` while one of the stack's processes is frozen. */
export async function whileFrozen<T>(name: string, work: () => Promise<T>) {
  const pid = stack().pids[name];
  process.kill(pid, 'SIGSTOP');
  try {
    return await work();
  } finally {
    process.kill(pid, 'SIGCONT');
  }
}

export async function withDatabase<T>(name: string, work: (database: mongoose.mongo.Db) => Promise<T>) {
  const client = await load('mongoose').mongo.MongoClient.connect(stackSettings().MONGODB_URL);
  try {
    return await work(client.db(name));
  } finally {
    await client.close();
  }
}

export function connectToNats() {
  const { host, username, password } = new URL(stackSettings().NATS_URL);
  return load('@nats-io/transport-node').connect({ servers: host, user: username, pass: password });
}

export function connectToS3() {
  const { origin, username, password, pathname } = new URL(stackSettings().S3_URL);
  // Its version is pinned, so its warning about later ones is noise.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  const sdk = load('@aws-sdk/client-s3');
  const client = new sdk.S3Client({
    endpoint: origin,
    region: 'us-east-1',
    defaultsMode: 'standard',
    credentials: { accessKeyId: username, secretAccessKey: password },
    forcePathStyle: true,
  });
  return { sdk, client, Bucket: pathname.slice(1) };
}

/** The keys of the stored files that start with a folder's name, or with a whole key. */
export async function filesIn(prefix: string) {
  const { sdk, client, Bucket } = connectToS3();
  const { Contents = [] } = await client.send(new sdk.ListObjectsV2Command({ Bucket, Prefix: prefix }));
  client.destroy();
  return Contents.map(({ Key }) => Key);
}
