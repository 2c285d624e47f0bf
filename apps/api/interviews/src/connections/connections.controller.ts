import { api, ERRORS, events, type ReplyOf, type RequestOf } from '@muster/contracts';
import { newId, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Handles } from '@muster/server/rpc';
import { found, Refusal, refusalAt } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import {
  connectionCollection,
  presentConnection,
  sourceOf,
  storedFormOf,
  type Connection,
} from './connection';
import { CalendarError } from './fault';
import { Readings } from './readings';
import type { Source } from './sources/source';
import { Upkeep } from './upkeep';

const { list, connect, update, check, disconnect } = api.connections;

const MAX_CONNECTIONS = 10;

type Naming = Pick<RequestOf<typeof check>, 'params' | 'caller'>;

async function refusingFaults<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof CalendarError)) throw error;
    const { code, detail } = error.fault;
    throw new Refusal(code, { message: detail && `${ERRORS[code].message} (${detail})` });
  }
}

function changedSource(connection: Connection, { url, password }: RequestOf<typeof update>['body']): Source {
  if (connection.kind === 'ics') {
    if (password) throw refusalAt('password', 'An ICS address has no password');
    return url ? { kind: 'ics', url } : sourceOf(connection);
  }
  // Otherwise a stolen session could have the stored password sent anywhere.
  if (url) throw refusalAt('url', 'To use another server, connect it anew');
  return { ...sourceOf(connection), ...(password && { password }) };
}

@Controller()
export class ConnectionsController {
  constructor(
    @InjectModel(connectionCollection.name) private readonly connections: Model<Connection>,
    private readonly readings: Readings,
    private readonly upkeep: Upkeep,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Handles(list)
  async list({ caller: { userId } }: RequestOf<typeof list>): Promise<ReplyOf<typeof list>> {
    const own = await this.connections.find({ userId }).select('-copy.busy').sort('_id').lean();
    return { data: own.map(presentConnection) };
  }

  @Handles(connect)
  async connect({
    body: { name = '', ...source },
    caller,
  }: RequestOf<typeof connect>): Promise<ReplyOf<typeof connect>> {
    const { userId } = caller;
    const need = await this.readings.needOf(userId);
    const outcome = await refusingFaults(() => this.readings.take(source, [], need));
    const _id = newId();
    await this.change(async () => {
      await this.transactions.takeTurn(`calendars of ${userId}`);
      if ((await this.connections.countDocuments({ userId })) >= MAX_CONNECTIONS)
        throw new Refusal('TOO_MANY_CALENDARS');
      await this.connections.create({ _id, userId, name, ...storedFormOf(source, _id), ...outcome });
      await this.upkeep.planReading(_id);
    });
    return { data: presentConnection(await this.own({ params: { connectionId: _id }, caller })) };
  }

  @Handles(update)
  async update(request: RequestOf<typeof update>): Promise<ReplyOf<typeof update>> {
    const connection = await this.own(request);
    const { _id, userId } = connection;
    const { name = connection.name, ignored } = request.body;
    const calendars = connection.calendars.map((calendar) => ({
      ...calendar,
      isIgnored: ignored?.includes(calendar.id) ?? calendar.isIgnored,
    }));
    await refusingFaults(async () => {
      const source = changedSource(connection, request.body);
      const outcome = await this.readings.take(source, calendars, await this.readings.needOf(userId));
      await this.change(() =>
        this.connections.updateOne({ _id }, { name, ...storedFormOf(source, _id), ...outcome }),
      );
    });
    return { data: presentConnection(await this.own(request)) };
  }

  @Handles(check)
  async check(request: RequestOf<typeof check>): Promise<ReplyOf<typeof check>> {
    const connection = await this.own(request);
    const need = await this.readings.needOf(connection.userId);
    return { data: presentConnection(await this.readings.refresh(connection, need)) };
  }

  @Handles(disconnect)
  async disconnect(request: RequestOf<typeof disconnect>): Promise<ReplyOf<typeof disconnect>> {
    const { _id } = await this.own(request);
    await this.change(() => this.connections.deleteOne({ _id }));
    return {};
  }

  private async own({ params, caller: { userId } }: Naming): Promise<Connection> {
    return found(
      await this.connections.findOne({ _id: params.connectionId, userId }).lean(),
      'CALENDAR_NOT_FOUND',
    );
  }

  private change(work: () => PromiseLike<unknown>): Promise<void> {
    return this.transactions.run(async () => {
      await work();
      await this.outbox.add(events.availabilitySaved, {}, 0);
    });
  }
}
