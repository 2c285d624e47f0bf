import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Agent, get } from 'node:http';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient, type Client } from '@muster/contracts/client';
import { MINUTE_MS } from '@muster/time';
import mongoose from 'mongoose';
import { startInstance, type Instance } from '../instance';

/** A seeded company, alone on a running Muster. */
export interface Company {
  id: string;
  size: number;
  instance: Instance;
  database: mongoose.mongo.Db;
  call: Client;
  token(): string;
  /** Milliseconds until the last byte of the answer to a GET under `/api`. */
  time(address: string): Promise<number>;
  close(): Promise<void>;
}

const RENEWAL_MS = 30 * MINUTE_MS;
const agent = new Agent({ keepAlive: true });

/** Without `fetch` or parsing, whose own time would be added to both sides of a ratio and flatter it. */
export function timeGet(url: string, token = ''): Promise<number> {
  return new Promise((resolve, reject) => {
    const start = performance.now();
    get(url, { agent, headers: { authorization: `Bearer ${token}` } }, (answer) =>
      answer.resume().on('end', () => {
        if (answer.statusCode === 200) resolve(performance.now() - start);
        else reject(new Error(`${url} answered ${answer.statusCode}`));
      }),
    ).on('error', reject);
  });
}

async function seedOnce(instance: Instance, size: number, file: string): Promise<string> {
  if (existsSync(file)) return readFileSync(file, 'utf8');
  const start = performance.now();
  writeFileSync(file, await instance.command('seed', '--applicants', String(size), '--json'));
  console.log(`Seeding ${size} applicants: ${((performance.now() - start) / 1000).toFixed(0)} s`);
  return readFileSync(file, 'utf8');
}

/** Seeds it, unless the folder already holds one of that size. */
export async function openCompany(folder: string, size: number, portOffset: number): Promise<Company> {
  const dataFolder = path.join(folder, String(size));
  const instance = await startInstance(dataFolder, portOffset);
  try {
    console.log(`Start for ${size} applicants: ${instance.startSeconds.toFixed(1)} s`);
    const body = JSON.parse(await seedOnce(instance, size, `${dataFolder}.json`)) as {
      email: string;
      password: string;
    };
    const baseUrl = `${instance.url}/api`;
    const signIn = async (): Promise<string> =>
      (await createClient({ baseUrl })('POST /auth/login', { body })).token ?? '';
    let token = await signIn();
    const renewal = setInterval(() => void signIn().then((next) => (token = next)), RENEWAL_MS);
    const call = createClient({ baseUrl, token: () => token });
    const client = await mongoose.mongo.MongoClient.connect(instance.mongodbUrl);
    const database = client.db('muster_applicants');
    // Analytics are counted in the background.
    while (await database.collection('analytics_marks').findOne()) await sleep(1000);
    // A server that has just started has nothing in its cache, and would be measured reading its disk.
    await database.collection('applicants').findOne({ version: -1 });
    return {
      id: (await call('GET /applicants', { query: { limit: 1 } })).data[0]?.company ?? '',
      ...{ size, instance, database, call },
      token: () => token,
      time: (address) => timeGet(baseUrl + address, token),
      close: async () => {
        clearInterval(renewal);
        await client.close();
        await instance.stop();
      },
    };
  } catch (error) {
    await instance.stop();
    throw error;
  }
}
