import { execFileSync, spawnSync } from 'node:child_process';
import { accessSync, constants, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';

const folder = mkdtempSync(path.join(tmpdir(), 'muster-actionlint-'));
const workflow = readFileSync('.github/workflows/ci.yml', 'utf8');

const actionlint = (input: string) =>
  spawnSync(path.join(folder, 'tools/bin/actionlint'), ['-'], { input, encoding: 'utf8' });

beforeAll(() => {
  const where = ['-p', path.join(folder, 'tools'), '--override-channels', '-c', 'conda-forge'];
  execFileSync('micromamba', ['create', '-qy', ...where, 'actionlint']);
}, 600_000);

afterAll(() => rmSync(folder, { recursive: true, force: true }));

test('the workflow runs .ci/run, and actionlint accepts it', () => {
  expect(workflow).toMatch(/^ +- run: \.ci\/run$/m);
  accessSync('.ci/run', constants.X_OK);
  expect(actionlint(workflow)).toMatchObject({ status: 0, stdout: '' });
});

test('actionlint refuses the workflow with a slip in it', () => {
  expect(actionlint(workflow.replace('github.ref', 'github.reff')).stdout).toContain('"reff" is not defined');
});
