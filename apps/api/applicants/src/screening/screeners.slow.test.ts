import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { apply, kill, newCompany, stack, untilHealthy } from '@muster/testing';

/** A fresh service has exactly one screener, which takes the next resume. */
async function theOnlyScreener() {
  await kill('applicants');
  await untilHealthy();
  return Number(execFileSync('pgrep', ['-P', String(stack().pids.applicants)], { encoding: 'utf8' }));
}

test('a screener that hangs is killed at the time limit; the application is kept, and the next is scored', async () => {
  const { publishJob, addApplicant } = await newCompany();
  const job = await publishJob();
  const screener = await theOnlyScreener();
  process.kill(screener, 'SIGSTOP');

  const { resume, status } = await addApplicant(job);
  expect(resume.parseStatus).toMatchObject({
    status: 'failed',
    cause: 'too-slow',
    error: expect.stringContaining('30 seconds'),
  });
  expect(status.current).toBe('reviewing');
  expect((await addApplicant(job)).status.current).toBe('shortlisted');
  expect(() => process.kill(screener, 0)).toThrow();
});

test('a screener that dies is replaced, and its resume is scored all the same', async () => {
  const { publishJob, screened } = await newCompany();
  const job = await publishJob();
  const screener = await theOnlyScreener();
  process.kill(screener, 'SIGSTOP');
  const email = await apply(job);
  process.kill(screener, 'SIGKILL');

  expect((await screened(email)).status.current).toBe('shortlisted');
});
