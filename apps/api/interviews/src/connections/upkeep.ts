import { calls, events } from '@muster/contracts';
import { On } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { Performs, Tasks, type Task, type TaskKind } from '@muster/server/tasks';
import { MINUTE_MS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { z } from 'zod';
import { connectionCollection, type Connection } from './connection';
import { Readings } from './readings';

const INTERVAL_MS = 60 * MINUTE_MS;

const routineReading = {
  queue: 'read-calendar',
  payload: z.object({ connectionId: z.string() }),
  concurrency: 2,
} satisfies TaskKind;

@Injectable()
export class Upkeep {
  constructor(
    @InjectModel(connectionCollection.name) private readonly connections: Model<Connection>,
    private readonly readings: Readings,
    private readonly tasks: Tasks,
    private readonly rpc: Rpc,
  ) {}

  /** So that a failure shows before a booking meets it, and the copy that is then fallen back on is recent. */
  planReading(connectionId: string): Promise<void> {
    return this.tasks.schedule(routineReading, { connectionId }, new Date(Date.now() + INTERVAL_MS));
  }

  @Performs(routineReading)
  async read({ payload: { connectionId }, finish }: Task<typeof routineReading>): Promise<void> {
    const connection = await this.connections.findById(connectionId).lean();
    if (connection) await this.readings.refresh(connection, await this.readings.needOf(connection.userId));
    await finish(async () => {
      if (connection) await this.planReading(connectionId);
    });
  }

  @On(events.teamChanged, 'forget-calendars')
  async forgetThoseWhoLeft(): Promise<void> {
    await this.connections.deleteMany({ userId: { $nin: await this.rpc.ask(calls.auth.memberIds, {}) } });
  }
}
