// Muster as a user installs it: outside the checkout, in a path with a space, and run without root.
import { execFile } from 'node:child_process';
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterEach, expect, test } from '@jest/globals';
import { resumeAsPdf } from '@muster/sample-resumes';
import { mailTo, newCompany, NURSE } from '@muster/testing';
import { COMMANDS } from '../bin/lib/command-line.js';
import { root } from '../bin/lib/checkout.js';
import { cleanUp, launch, temporaryFolder } from './testing/launch';

const NOBODY = '65534';
const isRoot = process.getuid() === 0;
const WITHOUT_ROOT = isRoot ? ['setpriv', '--reuid', NOBODY, '--regid', NOBODY, '--clear-groups'] : [];
/** Not what `npm test` tells its children about this checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache))|^MUSTER_/.test(name)),
);

afterEach(cleanUp, 120_000);

const run = async (cwd, command, ...args) =>
  (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;

async function tarball() {
  const folder = temporaryFolder();
  await run(root, 'npm', 'pack', '--pack-destination', folder);
  return path.join(folder, readdirSync(folder)[0]);
}

/** Of the files as they are now, committed or not. */
async function gitUrl() {
  const folder = temporaryFolder();
  const files = (
    await run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  ).split('\0');
  for (const file of files.filter((name) => name && existsSync(path.join(root, name))))
    cpSync(path.join(root, file), path.join(folder, file));
  for (const args of [['init'], ['add', '.'], ['commit', '--no-gpg-sign', '-m', 'Muster']])
    await run(folder, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args);
  return `git+${pathToFileURL(folder)}`;
}

/** A home that holds the servers which are installed already, to spare their download. */
async function newHome() {
  const home = temporaryFolder();
  const cache = path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'), 'muster');
  mkdirSync(path.join(home, '.cache'));
  if (existsSync(cache)) await run(home, 'cp', '-R', '-P', cache, '.cache/');
  writeFileSync(path.join(home, 'my resume.pdf'), await resumeAsPdf(NURSE));
  if (isRoot) await run(home, 'chown', '-R', '-h', `${NOBODY}:${NOBODY}`, '.');
  return home;
}

test.each([
  ['a tarball', tarball],
  ['a git URL', gitUrl],
])(
  'installed from %s, it explains its commands, reads a resume and runs the whole product',
  async (_, source) => {
    const project = temporaryFolder();
    chmodSync(project, 0o755);
    await run(
      project,
      'npm',
      'install',
      '--global',
      '--prefix',
      project,
      '--prefer-offline',
      '--no-audit',
      await source(),
    );
    expect(readdirSync(path.join(project, 'lib/node_modules/muster/node_modules'))).not.toContain('nx');

    const home = await newHome();
    const inHome = ['env', '-C', home, `HOME=${home}`, 'XDG_CACHE_HOME='];
    const muster = [...WITHOUT_ROOT, ...inHome, path.join(project, 'bin/muster')];
    for (const command of Object.keys(COMMANDS))
      expect(await run(home, ...muster, command, '--help')).toContain(`Usage: muster ${command}`);
    expect(
      JSON.parse(await run(home, ...muster, 'parse', '--json', 'my resume.pdf')).personalInfo.email,
    ).toBe(NURSE.email);

    const MUSTER_DATA = (process.env.MUSTER_DATA = path.join(home, '.muster'));
    const instance = await (await launch({ MUSTER_DATA }, [...muster, 'start'])).ready();
    const { publishJob, addApplicant } = await newCompany();
    const job = await publishJob();
    const applicant = await addApplicant(job);
    expect(applicant.status.current).toBe('shortlisted');
    await mailTo(applicant.personalInfo.email, /./);

    const text = async (address) => {
      const response = await fetch(new URL(address, instance.run.url));
      expect([address, response.status]).toEqual([address, 200]);
      return response.text();
    };
    expect(await text(job.jobUrl)).toContain(job.title);
    const scripts = [...(await text('/login')).matchAll(/<script[^>]* src="([^"]+)"/g)];
    expect(scripts).not.toEqual([]);
    for (const [, script] of scripts) expect(await text(script)).not.toMatch(/^<!doctype/i);
    await text('/api/docs');
    expect(await run(home, ...muster, 'doctor')).toContain('no faults');
    expect(await instance.stop()).toBe(0);
  },
  900_000,
);
