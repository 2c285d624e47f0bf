import { setTimeout as sleep } from 'node:timers/promises';
import type { ModelReply } from '@muster/testing/model-server';
import { Redis } from 'ioredis';
import { nameOf, type Fault, type ProcessName } from './plan';
import { judgeKindly, type Stage } from './stage';

/** A fault as it happened. It ends when Muster says that it is healthy again. */
export type Struck = Fault & { from: number; until: number };

const RECOVERY_MS = 180_000;
const POLL_MS = 200;

const MODEL_FAILURES: Record<'error' | 'hang' | 'garble', ModelReply> = {
  error: { status: 500 },
  hang: 'hang',
  garble: { text: 'I would rather not say.' },
};

function pidOf({ muster }: Stage, name: ProcessName): number {
  const pid = muster.run.pids[name];
  if (!pid) throw new Error(`${name} is not running, though no fault has stopped it`);
  return pid;
}

async function until(
  what: string,
  check: () => Promise<boolean> | boolean,
  signal: AbortSignal,
): Promise<void> {
  const deadline = Date.now() + RECOVERY_MS;
  while (!(await check())) {
    if (Date.now() > deadline) throw new Error(`${what} within ${RECOVERY_MS / 1000} s`);
    await sleep(POLL_MS, undefined, { signal });
  }
}

async function inflict(fault: Fault, stage: Stage, signal: AbortSignal): Promise<void> {
  const { muster, smtp, model, settings } = stage;
  const hold = (): Promise<void> => sleep(fault.holdMs, undefined, { signal });
  switch (fault.kind) {
    case 'kill': {
      const pid = pidOf(stage, fault.target);
      process.kill(pid, 'SIGKILL');
      return until(
        `${fault.target} was not started again`,
        () => muster.run.pids[fault.target] !== pid,
        signal,
      );
    }
    case 'freeze': {
      const pid = pidOf(stage, fault.target);
      process.kill(pid, 'SIGSTOP');
      return hold().finally(() => process.kill(pid, 'SIGCONT'));
    }
    case 'wipe': {
      const redis = new Redis(settings.REDIS_URL);
      await redis.flushall().finally(() => redis.disconnect());
      return;
    }
    case 'stop':
      // A server that went away between keeping a mail and saying so would itself be the cause of a repeat.
      await smtp.answerRecipients(421);
      await sleep(1000);
      await smtp.stop();
      return hold().finally(() => smtp.start());
    case 'defer':
      await smtp.answerRecipients(451);
      return hold().finally(() => smtp.answerRecipients());
    default:
      model.usualReply = () => MODEL_FAILURES[fault.kind];
      return hold().finally(() => (model.usualReply = judgeKindly));
  }
}

/** Does the harm and takes it away. All the mending is Muster's own. */
export async function strike(fault: Fault, stage: Stage, signal: AbortSignal): Promise<Struck> {
  const from = Date.now();
  await inflict(fault, stage, signal);
  await until(`After "${nameOf(fault)}", Muster did not recover`, () => stage.muster.isHealthy(), signal);
  return { ...fault, from, until: Date.now() };
}
