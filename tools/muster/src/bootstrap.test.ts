import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterEach, describe, expect, test } from '@jest/globals';
import { COMMANDS, readCommandLine } from '../bin/lib/command-line.js';
import { isInstalled, outputFingerprint, sourcesFingerprint } from '../bin/lib/freshness.js';
import { lockHolder } from '../bin/lib/lock.js';
import { cleanUp, temporaryFolder } from './testing/launch';

afterEach(cleanUp);

function write(root, file, content) {
  mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
  writeFileSync(path.join(root, file), typeof content === 'string' ? content : JSON.stringify(content));
}

describe('the command line', () => {
  test.each(Object.keys(COMMANDS))('%s has help, which explains each of its options', (command) => {
    const [usage, ...explanation] = readCommandLine([command, '--help']).answer.split('\n');
    expect(usage).toContain(`Usage: muster ${command}`);
    for (const option of usage.match(/--[\w-]+/g) ?? []) expect(explanation.join()).toContain(option);
    expect(readCommandLine(['--help']).answer).toContain(usage.replace('Usage: ', ''));
  });

  test('an unknown command or option is named', () => {
    expect(() => readCommandLine(['constructor'])).toThrow('There is no command "constructor"');
    expect(() => readCommandLine(['start', '--dem'])).toThrow('There is no option "--dem"');
  });

  test('files are left for the command to read', () => {
    expect(readCommandLine(['parse', '--json', 'a.pdf'])).toEqual({
      command: 'parse',
      args: ['--json', 'a.pdf'],
    });
  });
});

describe('what is installed', () => {
  const locked = {
    '': {},
    'node_modules/zod': { version: '4.0.0' },
    'node_modules/nx': { version: '24.0.0', dev: true },
    'node_modules/fsevents': { version: '2.0.0', optional: true },
  };
  function checkout(versions) {
    const root = temporaryFolder();
    const installed = Object.entries(versions).map(([name, version]) => [
      `node_modules/${name}`,
      { version },
    ]);
    write(root, 'package-lock.json', { packages: locked });
    write(root, 'node_modules/.package-lock.json', { packages: Object.fromEntries(installed) });
    for (const [folder] of installed) write(root, `${folder}/package.json`, {});
    return root;
  }

  test("another platform's optional package may be absent", () => {
    expect(isInstalled(checkout({ zod: '4.0.0', nx: '24.0.0' }), { dev: true })).toBe(true);
  });

  test('a changed version needs an install', () => {
    expect(isInstalled(checkout({ zod: '3.0.0', nx: '24.0.0' }), { dev: true })).toBe(false);
  });

  test('development packages count only when they are needed', () => {
    const root = checkout({ zod: '4.0.0' });
    expect([isInstalled(root, { dev: false }), isInstalled(root, { dev: true })]).toEqual([true, false]);
  });

  test.each(['.package-lock.json', 'zod'])('an install without node_modules/%s is not whole', (missing) => {
    const root = checkout({ zod: '4.0.0', nx: '24.0.0' });
    rmSync(path.join(root, 'node_modules', missing), { recursive: true });
    expect(isInstalled(root, { dev: true })).toBe(false);
  });
});

test('sources and output have fingerprints of their own, which tests and docs do not change', () => {
  const root = temporaryFolder();
  write(root, 'libs/a/index.ts', 'one');
  const [sources, output] = [sourcesFingerprint(root), outputFingerprint(root)];

  for (const file of ['libs/a/index.test.ts', 'docs/a.md', 'dist/main.js']) write(root, file, 'new');
  expect(sourcesFingerprint(root)).toBe(sources);
  expect(outputFingerprint(root)).not.toBe(output);

  write(root, 'libs/a/index.ts', 'three');
  expect(sourcesFingerprint(root)).not.toBe(sources);
});

describe('the lock', () => {
  function contender(folder, work) {
    const script = `
      import fs from 'node:fs';
      import { setTimeout as sleep } from 'node:timers/promises';
      import { withLock } from '${new URL('../bin/lib/lock.js', import.meta.url)}';
      await withLock('lock', new AbortController().signal, async () => { ${work} });`;
    return spawn(process.execPath, ['--input-type=module', '-e', script], { cwd: folder });
  }
  const alone = "fs.mkdirSync('inside'); await sleep(100); fs.rmdirSync('inside');";

  test('lets in one process at a time, also after its holder was killed', async () => {
    const folder = temporaryFolder();
    const holder = contender(folder, "console.log('held'); await sleep(60_000);");
    await once(holder.stdout, 'data');
    expect(lockHolder(path.join(folder, 'lock'))).toBe(holder.pid);

    const exits = [1, 2, 3, 4].map(async () => (await once(contender(folder, alone), 'exit'))[0]);
    holder.kill('SIGKILL');
    expect(await Promise.all(exits)).toEqual([0, 0, 0, 0]);
    expect(lockHolder(path.join(folder, 'lock'))).toBeUndefined();
  });
});
