import { readdirSync, readFileSync, statSync } from 'node:fs';
import { afterEach, expect, test } from '@jest/globals';
import { cleanUp, temporaryFolder } from '../testing/launch';
import { LogFile } from './log-file';
import { troubleIn } from './log-lines';

afterEach(cleanUp);

test('a log stays within twice its limit, and keeps the newest lines', () => {
  const folder = temporaryFolder();
  const log = new LogFile(`${folder}/jobs.log`, 1000);
  for (let line = 1; line <= 1000; line++) log.append(`line ${line}`);
  log.close();

  expect(readdirSync(folder).sort()).toEqual(['jobs.log', 'jobs.log.1']);
  expect(statSync(`${folder}/jobs.log.1`).size).toBeLessThan(1010);
  expect(readFileSync(log.file, 'utf8')).toMatch(/line 999\nline 1000\n$/);
});

test.each([
  [{ level: 30, msg: 'Ready' }, undefined],
  [{ level: 40, msg: 'Mail was not sent', err: { message: 'refused' } }, 'Mail was not sent: refused'],
  [{ level: 50, msg: 'refused', err: { message: 'refused' } }, 'refused'],
  [{ level: 50, msg: 'a\u001b[2Jb\rc' }, 'ab c'],
  [{ s: 'I', msg: 'Waiting for connections' }, undefined],
  [{ s: 'F', msg: 'Fatal assertion', attr: { msgid: 1 } }, 'Fatal assertion {"msgid":1}'],
])('the terminal gets %j as %j', (line, trouble) => {
  expect(troubleIn(JSON.stringify(line))).toBe(trouble);
});
