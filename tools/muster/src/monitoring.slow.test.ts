// A Muster of its own with metrics and traces turned on, and Prometheus's own checker.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import {
  apply,
  clientWith,
  linkIn,
  readMailAt,
  tokenOf,
  conversationWith,
  eventually,
  http,
  logOf,
  mailTo,
  newCompany,
  NURSE,
  pdfOf,
  stack,
  timeIn,
  whileFrozen,
} from '@muster/testing';
import { freePort } from '../bin/lib/ports.js';
import { fromDebian } from './programs/installers';
import { acceptsConnections } from './servers/server';
import { APPS } from './stack/stack';
import { cleanUp, launch, temporaryFolder } from './testing/launch';
import { startSmtp } from './testing/mail-servers';
import { startTraceCollector } from './testing/trace-collector';

const MARKER = 'Zyxwell';
const PHONE = '5550177';
const tools = path.join(temporaryFolder(), 'tools');
let firstPort, collector, smtp, company, job;

const promtool = (args, input = '') =>
  execFileSync(path.join(tools, 'usr/bin/promtool'), args, { input, encoding: 'utf8', stdio: 'pipe' });

async function scrape(app) {
  // An idle connection may time out unnoticed while promtool runs.
  const headers = { connection: 'close' };
  return (await fetch(`http://127.0.0.1:${firstPort + APPS.indexOf(app)}/metrics`, { headers })).text();
}
const scrapeAll = async () => (await Promise.all(APPS.map(scrape))).join('\n');

/** The sum of the series of that name which have all of these labels. */
async function valueOf(app, name, ...labels) {
  const lines = (await scrape(app))
    .split('\n')
    .filter((line) => line.startsWith(`${name}{`) && labels.every((label) => line.includes(label)));
  return lines.length === 0
    ? undefined
    : lines.reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
}

/** Below the ports that the system hands out, so that none of the six is taken meanwhile. */
async function sixFreePorts() {
  for (;;) {
    const first = 20_000 + ((await freePort()) % 10_000);
    if (!(await Promise.all(APPS.map((_, index) => acceptsConnections(first + index)))).includes(true))
      return first;
  }
}

beforeAll(async () => {
  // Unpacked, because installing it would start a server. conda-forge's has no promtool.
  await fromDebian('prometheus').install(
    { folder: tools, scratch: temporaryFolder() },
    AbortSignal.timeout(300_000),
  );
  [firstPort, collector, smtp] = [await sixFreePorts(), await startTraceCollector(), await startSmtp()];
  const instance = await launch({
    METRICS_PORT: String(firstPort),
    OTEL_EXPORTER_OTLP_ENDPOINT: collector.url,
    SMTP_URL: smtp.url,
    MAIL_FROM: 'jobs@hiring.example',
    LOG_LEVEL: 'debug',
  });
  process.env.MUSTER_DATA = (await instance.ready()).settings.MUSTER_DATA;
  readMailAt(smtp.inboxUrl);
  company = await newCompany();
  const token = tokenOf(linkIn(await mailTo(company.user.email, /^Confirm your/)));
  await clientWith()('POST /auth/verify-email/:token', { params: { token } });
  job = await company.publishJob();
}, 600_000);

afterAll(async () => {
  await cleanUp();
  await smtp?.stop();
  collector?.stop();
});

test('one trace follows an application from the gateway to its score and its mail', async () => {
  await mailTo(await apply(job), /./);

  await eventually(() => {
    const first = collector.spans.find(({ name }) => name === 'POST /api/applicants/submit-application');
    const trace = collector.spans.filter(({ traceId }) => traceId === first.traceId);
    const pathTo = (span) =>
      span
        ? [...pathTo(trace.find(({ spanId }) => spanId === span.parentId)), `${span.service} ${span.name}`]
        : [];
    const start = [`muster-gateway ${first.name}`, 'muster-applicants applicants.submit'];

    expect(pathTo(trace.find(({ name }) => name === 'read resume'))).toEqual([
      ...start,
      'muster-applicants task read-resume',
      'muster-applicants read resume',
    ]);
    expect(trace.filter(({ name }) => name === 'smtp send').map(pathTo)).toContainEqual([
      ...start,
      'muster-notifications applicant.submitted mail-receipt',
      'muster-notifications task deliver-mail',
      'muster-notifications smtp send',
    ]);
    expect(logOf('notifications')).toContain(`"traceId":"${first.traceId}"`);
  });
  expect(await valueOf('gateway', 'muster_http_request_seconds_count', 'submit-application')).toBe(1);
  expect(await valueOf('applicants', 'muster_resume_reading_seconds_count', 'outcome="read"')).toBe(1);
  expect(await fetch(`${stack().url}/metrics`).then((page) => page.text())).not.toContain('muster_up');
});

test('a backlog shows while a server is away, and clears when it is back', async () => {
  const depth = () => valueOf('applicants', 'muster_queue_depth', 'queue="read-resume"');
  await whileFrozen('redis', async () => {
    await apply(job);
    expect(await depth()).toBe(1);
    expect(await valueOf('applicants', 'muster_queue_age_seconds', 'queue="read-resume"')).toBeGreaterThan(0);
  });
  await eventually(async () => expect(await depth()).toBe(0));

  await whileFrozen('mongodb', async () => {
    const metrics = await scrape('jobs');
    expect(metrics).toMatch(/^muster_up\{/m);
    expect(metrics).not.toMatch(/^muster_outbox_lag_seconds\{/m);
  });
  await eventually(async () => expect(await valueOf('jobs', 'muster_outbox_lag_seconds')).toBe(0));
});

test('no metric, trace or log has a candidate’s details, not even of a failure', async () => {
  const { call, screened } = company;
  const person = { firstName: MARKER, lastName: MARKER, phoneNumber: `+1 312 ${PHONE}` };
  const draft = { ...NURSE, name: `${MARKER} ${MARKER}`, summary: MARKER, email: `${MARKER}@example.com` };
  const resume = new File([await pdfOf(draft)], `${MARKER}.pdf`);
  const broken = new File([`%PDF-1.7 ${MARKER}`], `${MARKER}.pdf`);

  // The mail server refuses this address, and quotes it.
  for (const [email, file] of [
    [`${MARKER}@example.com`, resume],
    [`${MARKER}@elsewhere.example`, broken],
  ]) {
    await apply(job, { resume: file, person: { ...person, email }, coverLetter: MARKER });
    const applicant = await screened(email);
    const params = { id: applicant._id };
    await call('POST /applicants/:id/notes', { params, body: { text: MARKER } });
    await call('POST /interviews/schedule', {
      body: { applicantId: applicant._id, dateTime: timeIn(file === broken ? 3 : 4) },
    });
    await conversationWith(company, applicant).send({ subject: MARKER, content: MARKER });
    await fetch(applicant.resume.url);
  }
  await http('GET', `/applicants/${MARKER}?search=${MARKER}`, { token: company.token });
  await http('GET', `/${MARKER}`);
  await http('POST', '/auth/login', { body: `{"email": ${MARKER}}` });
  await mailTo(`${MARKER}@example.com`, new RegExp(MARKER));
  await eventually(async () => {
    expect(await valueOf('notifications', 'muster_mail_total', 'outcome="refused"')).toBe(3);
    expect(collector.spans.map(({ name }) => name)).toContain('POST /api/auth/login');
  });

  const seen = [await scrapeAll(), Buffer.concat(collector.bodies).toString('latin1'), ...APPS.map(logOf)];
  const leaks = seen
    .flatMap((text) => text.split('\n'))
    .filter((line) => new RegExp(`${MARKER}|\\b${PHONE}\\b`, 'i').test(line));
  expect(leaks).toEqual([]);
});

test('promtool accepts the metrics and the rules, and each alert fires when it should', async () => {
  for (const app of APPS) promtool(['check', 'metrics'], await scrape(app));
  expect(promtool(['check', 'config', 'monitoring/prometheus.yaml'])).toContain('rules found');
  expect(promtool(['test', 'rules', 'monitoring/alerts.test.yaml'])).toContain('SUCCESS');

  const [rules, served] = [readFileSync('monitoring/alerts.yaml', 'utf8'), await scrapeAll()];
  for (const name of rules.match(/muster_\w+/g)) expect(served).toContain(`\n${name}{`);
  for (const alert of rules.match(/(?<=alert: )\w+/g))
    for (const file of ['monitoring/alerts.test.yaml', 'docs/reference/monitoring.md'])
      expect(readFileSync(file, 'utf8')).toContain(alert);
});
