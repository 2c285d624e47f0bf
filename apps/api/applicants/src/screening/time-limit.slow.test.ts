import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { afterEach, expect, test } from '@jest/globals';
import { startTimeLimit } from './time-limit';

const onLinux = process.platform === 'linux' ? test : test.skip;
const children = [];
afterEach(() => children.splice(0).forEach((child) => child.kill('SIGKILL')));

const wasStarved = ({ pid }) => new Promise((resolve) => startTimeLimit(pid, 2, resolve));

test('a pause of this process does not use up the limit', async () => {
  const happenings = [];
  const ended = new Promise((resolve) => startTimeLimit(undefined, 2, resolve)).then(() =>
    happenings.push('limit'),
  );
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2500);
  setTimeout(() => happenings.push('answer'), 10);
  await ended;
  expect(happenings).toEqual(['answer', 'limit']);
});

onLinux(
  'a child that has to share its processor with many was starved, and one that hangs was not',
  async () => {
    const [, processor] = /Cpus_allowed_list:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'));
    for (let count = 0; count < 5; count++)
      children.push(spawn('taskset', ['-c', processor, 'sh', '-c', 'while :; do :; done']));
    children.push(spawn('sleep', ['60']));
    expect(await Promise.all([children[0], children[5]].map(wasStarved))).toEqual([true, false]);
  },
);
