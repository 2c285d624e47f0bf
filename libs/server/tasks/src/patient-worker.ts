import { setTimeout as sleep } from 'node:timers/promises';
import { REDIS_RECONNECT_MS } from '@muster/server/runtime';
import { Worker, type Job } from 'bullmq';

/** BullMQ asks again without a pause when Redis refuses to write, as it does while its disk or memory is full. */
export class PatientWorker extends Worker<string, void> {
  protected override async moveToActive(token: string, name?: string): Promise<Job<string, void>> {
    try {
      return await super.moveToActive(token, name);
    } catch (error) {
      await sleep(REDIS_RECONNECT_MS);
      throw error;
    }
  }
}
