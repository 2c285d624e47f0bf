import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';

const REMOTES = ['web-applicants', 'web-calendar', 'web-jobs', 'web-settings'];
const SERVERS = ['applicants', 'auth', 'gateway', 'interviews', 'jobs', 'notifications'].map(
  (name) => `api-${name}`,
);

function affected(file: string, target: string): string[] {
  const args = [
    'nx',
    'show',
    'projects',
    '--affected',
    `--files=${file}`,
    `--with-target=${target}`,
    '--json',
  ];
  return JSON.parse(execFileSync('npx', args, { encoding: 'utf8' })).sort();
}

test('a change to a remote builds it alone, and tests it, its translations and the journeys', () => {
  const file = 'apps/web/calendar/src/calendar-page.tsx';
  expect(affected(file, 'build')).toEqual(['web-calendar']);
  expect(affected(file, 'test')).toEqual(['e2e', 'translation-checks', 'web-calendar']);
});

test('a change to a lib builds the apps that use it', () => {
  expect(affected('libs/web/scheduling/src/index.ts', 'build')).toEqual(['web-applicants', 'web-calendar']);
  const ofUi = affected('libs/web/ui/src/index.ts', 'build');
  expect(ofUi).toEqual(expect.arrayContaining([...REMOTES, 'web-shell']));
  expect(ofUi.filter((project) => [...SERVERS, 'web-careers'].includes(project))).toEqual([]);
});

test('a change to the contract builds both sides, and runs the check of the API', () => {
  const file = 'libs/contracts/src/index.ts';
  expect(affected(file, 'build')).toEqual(expect.arrayContaining([...SERVERS, ...REMOTES, 'web-shell']));
  expect(affected(file, 'test')).toEqual(expect.arrayContaining([...SERVERS, 'api-check']));
});

test('a change to an image or a manifest tests the deployment files', () => {
  for (const file of ['docker/Dockerfile', 'k8s/base/kustomization.yaml', 'tools/deployment/packages.js'])
    expect(affected(file, 'test')).toEqual(['deployment']);
});

test('a change to a page of the manual builds nothing, and one to the test settings tests again', () => {
  expect(affected('docs/architecture.md', 'build')).toEqual([]);
  expect(affected('jest.config.js', 'test')).toEqual(expect.arrayContaining(['web-calendar', 'api-auth']));
});
