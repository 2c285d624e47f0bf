// No container runs here. Each image's files are put in a folder as the Dockerfile says, and its command is run there.
import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { resumeAsDocx, resumeAsScan } from '@muster/sample-resumes';
import { http, mailTo, ModelServer, newCompany, NURSE, stack } from '@muster/testing';
import { Assembly } from './support/assembly';
import { readImages } from './support/dockerfile';
import { Pod } from './support/pod';
import { startServers } from './support/servers';

jest.setTimeout(240_000);

const images = readImages();
const names = Object.keys(images);
const pods: Record<string, Pod> = {};
let assembly: Assembly, model: ModelServer, servers, settings;

async function runToEnd({ command: [program, ...args], ...options }) {
  return (await promisify(execFile)(program, args, options)).stdout;
}

beforeAll(async () => {
  assembly = new Assembly();
  for (const name of names) assembly.assemble(name);
  [servers, model] = [await startServers(), await ModelServer.start()];
  settings = {
    ...servers.settings,
    // As the trial overlay connects.
    MONGODB_URL: servers.settings.MONGODB_URL.replace('replicaSet=rs0', 'directConnection=true'),
    MUSTER_MODE: 'production',
  };

  const start = async (name, image, own = {}, port = undefined) =>
    (pods[name] = await Pod.start(assembly.planOf(image, { ...settings, ...own }), port));
  await Promise.all([
    start('gateway', 'gateway', {}, servers.port),
    ...['auth', 'interviews', 'notifications'].map((name) => start(name, name)),
    start('jobs', 'jobs', model.settings('openai')),
    start('applicants', 'applicants', { APPLICANTS_ROLE: 'api', ...model.settings('anthropic') }),
    start('scoring', 'applicants', { APPLICANTS_ROLE: 'scoring', ...model.settings('anthropic') }),
  ]);
}, 600_000);

afterAll(async () => {
  await Promise.all([servers?.stop(), model?.stop()]);
  assembly?.remove();
});

test('an application is read, scored and mailed, as a PDF, a Word file or a scan', async () => {
  const { publishJob, addApplicant } = await newCompany();
  const job = await publishJob();
  const resumes = [
    undefined,
    new File([await resumeAsDocx(NURSE)], 'resume.docx'),
    new File([await resumeAsScan(NURSE)], 'scan.pdf'),
  ];
  for (const resume of resumes) {
    const { aiEvaluation, personalInfo } = await addApplicant(job, { resume });
    expect(aiEvaluation.overallScore.value).toBeGreaterThan(70);
    await mailTo(personalInfo.email, /application/i);
  }
});

test('the gateway serves the shell, the remotes, a job’s page and the API’s reference', async () => {
  const job = await (await newCompany()).publishJob();
  const get = (address) => fetch(new URL(address, stack().url));
  expect(await (await get(`/apply/${job._id}`)).text()).toContain(job.title);

  for (const page of ['/dashboard', '/api/docs']) {
    const scripts = [...(await (await get(page)).text()).matchAll(/<script[^>]* src="([^"]+)"/g)];
    expect(scripts).not.toEqual([]);
    for (const [, script] of scripts)
      expect((await get(script)).headers.get('content-type')).toContain('javascript');
  }
  expect((await http('GET', '/health')).status).toBe(200);
});

test('the packages of a model’s provider, which are loaded only on use, are there', async () => {
  const { call, company, publishJob, addApplicant } = await newCompany();
  await call('PUT /companies/:companyId/settings', {
    params: { companyId: company._id },
    body: { enableModelScoring: true },
  });
  model.willReply({ status: 400 }, { status: 400 });
  await addApplicant(await publishJob());
  expect(model.requests).toHaveLength(1);
  await call('POST /jobs/generate-ai-content', { body: { jobTitle: 'Cook', field: 'description' } });
  expect(model.requests).toHaveLength(2);
});

test('each remote’s image releases its files, which the gateway then serves, and rolls them back', async () => {
  const manifest = async () => (await fetch(`${stack().url}/static/shell/remotes.json`)).text();
  const before = await manifest();
  // All that the release Job is given.
  const given = { S3_URL: settings.S3_URL, PUBLIC_URL: stack().url };

  for (const image of names.filter((name) => name.startsWith('web-'))) {
    const remote = image.replace('web-', '');
    await runToEnd(assembly.planOf(image, given));
    const [entry] = new RegExp(`/static/releases/${remote}/[^"]+`).exec(await manifest());
    expect((await fetch(stack().url + entry)).status).toBe(200);
    await runToEnd(assembly.planOf(image, given, ['rollback', remote]));
  }
  expect(await manifest()).toBe(before);
});

test('the tools image runs the operator’s commands on the services’ settings', async () => {
  const muster = (...args) => runToEnd(assembly.planOf('tools', settings, args));
  expect(await runToEnd(assembly.planOf('tools', {}))).toContain('muster backup');
  expect(await muster('remote', 'list')).toContain('jobs');
  expect(await muster('doctor')).toMatch(/^ok +MongoDB/m);
  expect(await muster('parked', '--json')).toBe('');
  expect(await muster('mail')).toMatch(/held/);

  const { user, company } = await newCompany();
  await muster('rebuild', '--company', company._id);
  await muster('reset-password', user.email);
  await mailTo(user.email, /password/i);

  const backup = path.join(assembly.planOf('tools', {}).env.TMPDIR, 'backup');
  expect(await muster('backup', backup)).toMatch(/[1-9]\d* records and [1-9]\d* files/);
  // As far as servers that are in use allow: it reads the backup, connects, and refuses.
  await expect(muster('restore', backup)).rejects.toThrow(/Restore into an empty one/);
});

test('a health check passes while its process is ready, and each process ends cleanly on SIGTERM', async () => {
  const { plan, probePort } = pods.auth;
  const env = { ...plan.env, PROBE_PORT: String(probePort) };
  const check = () => runToEnd({ ...plan, env, command: images.auth.healthCheck });
  await check();
  for (const pod of Object.values(pods)) {
    expect(await Promise.all(['/live', '/metrics', '/other'].map((route) => pod.answers(route)))).toEqual([
      true,
      true,
      false,
    ]);
    expect(await pod.stop()).toBe(0);
    expect(pod.log).not.toMatch(/MODULE_NOT_FOUND|ENOENT|EACCES/);
  }
  await expect(check()).rejects.toMatchObject({ code: 1 });
});
