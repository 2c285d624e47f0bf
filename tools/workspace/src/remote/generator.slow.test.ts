import { existsSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { WorkspaceCopy } from '@muster/testing';

const copy = new WorkspaceCopy();
const generate = (...args: string[]) => copy.run('npx', 'nx', 'g', '@muster/workspace:remote', ...args);
let written: string[];

beforeAll(async () => {
  const output = await generate('talent-pool', '--title=Talent "pool" & $&', '--de=Talentpool');
  written = [...output.matchAll(/(?:CREATE|UPDATE)\S* (\S+)/g)].map(([, file]) => file);
});

afterAll(() => copy.remove());

test('a new remote is in the shell’s manifest, routes and navigation, in four languages', () => {
  const shell = (file: string) => copy.read(`apps/web/shell/${file}`);
  expect(JSON.parse(shell('remotes.json'))['talent-pool']).toBe('/static/talent-pool/remote-entry.js');
  expect(shell('src/remotes/sections.ts')).toContain("'talent-pool': 'talent-pool'");
  expect(shell('src/frame/navigation.tsx')).toContain("section: 'talent-pool'");
  const labels = ['en', 'es', 'fr', 'de'].map(
    (language) => JSON.parse(shell(`src/strings/${language}.json`)).sections['talent-pool'],
  );
  expect(labels).toEqual([...Array(3).fill('Talent "pool" & $&'), 'Talentpool']);
  expect(copy.read('docker/Dockerfile')).toContain('AS web-talent-pool');
});

test('it builds, and passes the checks of format, types, lint and translations', async () => {
  await copy.run('npx', 'nx', 'run-many', '-t', 'build', '-p', 'web-talent-pool', 'web-shell');
  expect(existsSync(copy.path('dist/web/talent-pool/remote-entry.js'))).toBe(true);
  await copy.run('npx', 'prettier', '--check', '--ignore-unknown', ...written);
  await copy.run('node', 'node_modules/typescript7/bin/tsc', '-p', 'tsconfig.web.json');
  await copy.run('npm', 'run', 'jest', '--', '-i', 'tools/translations/src/repository');

  // One run of ESLint, which is slow to start, for both: the generated code passes, and a remote's bans hold.
  copy.edit(
    'apps/web/talent-pool/src/alone.ts',
    /^/,
    "import 'react-router-dom';\nimport '@muster/server/runtime';\n",
  );
  const lint = copy.run('npx', 'eslint', '--format=json', ...written.filter((file) => /\.tsx?$/.test(file)));
  const report = JSON.parse(/^\[{.*/m.exec(await lint.catch(({ message }) => message))[0]);
  expect(report.flatMap(({ messages }) => messages.map(({ ruleId }) => ruleId))).toEqual([
    '@typescript-eslint/no-restricted-imports',
    '@nx/enforce-module-boundaries',
  ]);
}, 400_000);

test.each([
  ['Talent Pool', 'cannot name a remote'],
  ['jobs', 'exists already'],
  ['messages', 'already uses /messages'],
  ['apply', 'already uses /apply'],
])('the name "%s" is refused', async (name, reason) => {
  await expect(generate(name)).rejects.toThrow(reason);
});
