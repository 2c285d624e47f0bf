import { setTimeout as sleep } from 'node:timers/promises';
import { measure } from '../measure';
import type { Company } from './company';

/** The seeded history is two years long, so this takes its oldest month. */
const RETENTION_MONTHS = 23;

async function download(url: string, token: string): Promise<string> {
  const { ok, status, body } = await fetch(url, { headers: { authorization: `Bearer ${token}` } });
  if (!ok || !body) throw new Error(`The download was answered ${status}`);
  let bytes = 0;
  for await (const chunk of body as AsyncIterable<Uint8Array>) bytes += chunk.length;
  return `${Math.round(bytes / 2 ** 20)} MB`;
}

export async function timeExports({ instance, call, token }: Company): Promise<void> {
  console.log();
  for (const format of ['csv', 'xlsx'])
    await measure(`All applicants as ${format}`, instance, () =>
      download(`${instance.url}/api/exports/applicants?format=${format}`, token()),
    );
  await measure('The company’s archive', instance, async () =>
    download((await call('POST /company-archive')).data.url, token()),
  );
}

export async function timeRetention({ instance, call }: Company): Promise<void> {
  const terms = { applicationMonths: RETENTION_MONTHS, asksToRenew: false };
  const count = async (): Promise<number> => (await call('GET /applicants/counts')).data.total;
  const isSweeping = async (): Promise<boolean> =>
    (await call('GET /privacy/erasures')).data.some(({ completedAt }) => !completedAt);
  console.log();
  await measure('Retention’s preview', instance, async () => {
    const { people } = (await call('GET /privacy/preview', { query: terms })).data;
    return `${people} people`;
  });
  await measure('Retention’s round', instance, async () => {
    const before = await count();
    const { appliedAt } = (await call('PUT /privacy/policy', { body: { ...terms, confirm: true } })).data;
    while ((await call('GET /privacy/policy')).data.appliedAt === appliedAt || (await isSweeping()))
      await sleep(500);
    await call('PUT /privacy/policy', { body: { confirm: false } });
    return `${before - (await count())} applicants`;
  });
}
