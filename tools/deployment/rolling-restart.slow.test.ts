// Two replicas of every Deployment, as processes behind a balancer, are replaced as `kubectl rollout restart` would.
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { apply, eventually, mailsTo, mailTo, newCompany, pdfOf, stack, withDatabase } from '@muster/testing';
import { jetstreamManager } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';
import { chromium } from '@playwright/test';
import { Balancer, PREFERRED_GATEWAY } from './support/balancer';
import { plansOfApps, Pod, unusedPort } from './support/pod';
import { startServers } from './support/servers';
import { startSlowRelay } from './support/slow-relay';

const balancer = new Balancer();
let servers, relay, browser;
/** The two pods of each Deployment, by its name. */
const replicas: Record<string, Pod[]> = {};

async function startPod(plan) {
  const pod = await Pod.start(plan);
  if (plan.name === 'gateway') balancer.add(pod);
  return pod;
}

beforeAll(async () => {
  servers = await startServers();
  await balancer.listen(servers.port);
  // So that a sender which is told to stop is likely to be waiting for the server's word that it took a mail.
  const smtpPort = await unusedPort();
  relay = await startSlowRelay(smtpPort, Number(new URL(servers.settings.SMTP_URL).port), 250);
  const own = { SMTP_URL: `smtp://127.0.0.1:${smtpPort}`, DRAIN_SECONDS: '5', STOP_SECONDS: '50' };

  // Both at once on empty servers, as on a first install.
  await Promise.all(
    plansOfApps({ ...servers.settings, ...own }).map(async (plan) => {
      replicas[plan.name] = await Promise.all([startPod(plan), startPod(plan)]);
    }),
  );
}, 600_000);

afterAll(async () => {
  await browser?.close();
  balancer.close();
  relay?.close();
  await servers?.stop();
});

/** The applicants' list in a browser of its own, with the events that its live stream has brought. */
async function openList(token: string, gateway: Pod) {
  const page = await browser.newPage({ locale: 'en-US', reducedMotion: 'reduce' });
  page.setDefaultTimeout(60_000);
  const tab = {
    page,
    events: '',
    prefer: ({ port }: Pod) => page.setExtraHTTPHeaders({ [PREFERRED_GATEWAY]: String(port) }),
  };
  const devtools = await page.context().newCDPSession(page);
  devtools.on('Network.eventSourceMessageReceived', ({ data }) => (tab.events += data));
  await devtools.send('Network.enable');
  await tab.prefer(gateway);
  await page.addInitScript((token) => localStorage.setItem('token', token), token);
  await page.goto(`${stack().url}/applicants`);
  return tab;
}

/** Repeats each piece of work, with a short pause, until the returned function is called. */
function keepBusy(works: Record<string, (round: number) => Promise<unknown>>) {
  const failures: string[] = [];
  let isBusy = true;
  const loops = Object.entries(works).map(async ([name, work]) => {
    for (let round = 0; isBusy; round++) {
      await work(round).catch((error) => failures.push(`${name}: ${error}`));
      await sleep(100);
    }
  });
  return async () => {
    isBusy = false;
    await Promise.all(loops);
    return failures;
  };
}

async function expectNoMailToCome() {
  const { host, username, password } = new URL(servers.settings.NATS_URL);
  const nats = await connect({ servers: host, user: username, pass: password });
  const consumers = await (await jetstreamManager(nats)).consumers.list('EVENTS').next();
  await nats.close();
  expect(consumers.filter((each) => each.num_pending + each.num_ack_pending > 0)).toEqual([]);
  const owed = (db) => db.collection('tasks').countDocuments({ queue: 'deliver-mail' });
  expect(await withDatabase('muster_notifications', owed)).toBe(0);
}

/** Replaces each pod once its successor is ready, and gives those that were stopped. */
async function roll(pods: Pod[], beforeStop = async (_index: number): Promise<void> => undefined) {
  const retired = [...pods];
  for (const [index, old] of retired.entries()) {
    pods[index] = await startPod(old.plan);
    await beforeStop(index);
    await old.stop();
  }
  return retired;
}

test('a rolling restart of everything fails no request, loses no write and sends no mail twice', async () => {
  const { call, publishJob, addApplicant } = await newCompany();
  const [job, otherJob] = [await publishJob(), await publishJob()];
  const first = await addApplicant(job);
  const params = { id: first._id };
  const resume = await pdfOf();
  const [candidates, notes] = [[], []];
  const finishTraffic = keepBusy({
    applying: async () => {
      candidates.push(await apply(job, { resume }));
      await sleep(400);
    },
    noting: async (round) => {
      await call('POST /applicants/:id/notes', { params, body: { text: `Note ${round}` } });
      notes.push(`Note ${round}`);
      await sleep(400);
    },
    editing: async (round) => {
      await call('PUT /jobs/:id', { params: { id: otherJob._id }, body: { title: `Nurse ${round}` } });
      await sleep(400);
    },
    applicants: () => call('GET /applicants', { query: { limit: 5 } }),
    others: () => Promise.all([call('GET /auth/me'), call('GET /interviews'), call('GET /conversations')]),
    pages: async () =>
      expect(await (await fetch(`${stack().url}/apply/${job._id}`)).text()).toContain(job.title),
  });

  let retired: Pod[], failures;
  try {
    retired = (await Promise.all(Object.values(replicas).map((pods) => roll(pods)))).flat();
  } finally {
    failures = await finishTraffic();
  }

  expect([...failures, ...balancer.failures]).toEqual([]);
  for (const { log, exitCode } of retired) {
    expect(await exitCode).toBe(0);
    expect(log).toContain('"Stopped"');
  }

  await eventually(async () => {
    const { page } = await call('GET /applicants', { query: { status: 'shortlisted' } });
    expect(page.total).toBe(candidates.length + 1);
  });
  const stored = await withDatabase('muster_applicants', (db) => db.collection('notes').find().toArray());
  expect(stored.map(({ text }) => text).sort()).toEqual(notes.sort());

  for (const address of candidates) await mailTo(address, /application/i);
  await eventually(expectNoMailToCome);
  for (const address of candidates) expect(await mailsTo(address)).toHaveLength(1);

  const logOf = (name) =>
    [...retired, ...replicas[name]]
      .filter(({ plan }) => plan.name === name)
      .map(({ log }) => log)
      .join('');
  expect(logOf('scoring')).toContain('"queue":"read-resume"');
  expect(logOf('applicants')).not.toContain('"queue":"read-resume"');
}, 600_000);

test('live updates reach a browser on either gateway, before and after both are replaced', async () => {
  balancer.failures.length = 0;
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH, args: ['--disable-quic'] });
  const { token, publishJob, addApplicant } = await newCompany();
  const job = await publishJob();
  const gateways = replicas.gateway;
  const shows = ({ page }, lastName) => page.getByRole('link', { name: `Amara ${lastName}` }).waitFor();

  await addApplicant(job, { person: { lastName: 'First' } });
  const tabs = [];
  for (const gateway of gateways) {
    tabs.push(await openList(token, gateway));
    await shows(tabs.at(-1), 'First');
  }

  const expectLiveUpdate = async (lastName: string) => {
    const ports = new Set(gateways.map(({ port }) => port));
    await eventually(() => expect(new Set(balancer.streams.values())).toEqual(ports));
    const { _id } = await addApplicant(job, { person: { lastName } });
    for (const tab of tabs) {
      await eventually(() => expect(tab.events).toContain(_id));
      await shows(tab, lastName);
    }
  };
  await expectLiveUpdate('Before');
  await roll(gateways, (index) => tabs[index].prefer(gateways[index]));
  await expectLiveUpdate('After');
  expect(balancer.failures).toEqual([]);
}, 600_000);
