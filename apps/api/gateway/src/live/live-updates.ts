import { PassThrough } from 'node:stream';
import { api, EVENT_SUBJECTS, eventEnvelope, type ReplyOf } from '@muster/contracts';
import { found, isOutage, Loop, Nats, Signer } from '@muster/server/runtime';
import type { Msg } from '@nats-io/transport-node';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { admit } from '../access/admit';
import { Callers } from '../access/callers';
import type { Exchange } from '../api/exchange';

const ADDRESS_LIFETIME_MS = 60_000;
/** Keeps proxies from closing a quiet stream, and bounds how long one outlives its session. */
const HEARTBEAT_MS = 15_000;
const MAX_UNREAD_BYTES = 1024 * 1024;

interface Listener {
  sessionId: string;
  stream: PassThrough;
}

/**
 * Passes each event on to the open pages of its company. Nothing is replayed: whenever events may have been
 * missed the stream ends, and a page reloads its data each time it connects.
 */
@Injectable()
export class LiveUpdates implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly byCompany = new Map<string, Set<Listener>>();
  private readonly heartbeat = new Loop('Checking live streams', HEARTBEAT_MS, () => this.checkListeners());

  constructor(
    private readonly nats: Nats,
    private readonly signer: Signer,
    private readonly callers: Callers,
  ) {}

  onApplicationBootstrap(): void {
    this.nats.connection.subscribe(EVENT_SUBJECTS, {
      callback: (error, message) => void (error ?? this.broadcast(message)),
    });
    this.nats.onReconnect(() => this.endAll());
    this.heartbeat.start();
  }

  async onModuleDestroy(): Promise<void> {
    this.endAll();
    await this.heartbeat.stop();
  }

  async address({ caller }: Exchange): Promise<ReplyOf<typeof api.gateway.liveAddress>> {
    const sid = found(caller, 'UNAUTHENTICATED').sessionId;
    return { data: { path: `/live/${this.signer.sign('live', { sid }, Date.now() + ADDRESS_LIFETIME_MS)}` } };
  }

  async stream({ request, reply }: Exchange): Promise<void> {
    const { signature } = api.gateway.liveStream.params.parse(request.params);
    const sessionId = found(this.signer.verify('live', signature), 'UNAUTHENTICATED').sid;
    const companyId = await this.companyOf(sessionId);

    const listener = { sessionId, stream: new PassThrough() };
    const listeners = this.byCompany.get(companyId) ?? new Set();
    this.byCompany.set(companyId, listeners.add(listener));
    listener.stream.once('close', () => {
      listeners.delete(listener);
      if (listeners.size === 0) this.byCompany.delete(companyId);
    });

    this.write(listener, ': connected\n\n');
    // Without `close`, the idle connection would hold up a shutdown once its stream has ended.
    reply
      .type('text/event-stream')
      .headers({ 'x-accel-buffering': 'no', connection: 'close' })
      .send(listener.stream);
  }

  private async companyOf(sessionId: string): Promise<string> {
    const caller = (await this.callers.ofSession(sessionId)) ?? undefined;
    admit(api.gateway.liveAddress.access, caller, {});
    return found(caller?.companyId, 'COMPANY_REQUIRED');
  }

  private broadcast(message: Msg): void {
    try {
      const { companyId, type, data } = eventEnvelope.parse(message.json());
      const line = `data: ${JSON.stringify({ type, data })}\n\n`;
      for (const listener of this.byCompany.get(companyId) ?? []) this.write(listener, line);
    } catch {
      // Not an event. The services' consumers report it.
    }
  }

  private write({ stream }: Listener, text: string): void {
    if (stream.writableLength > MAX_UNREAD_BYTES) stream.destroy();
    else if (stream.writable) stream.write(text);
  }

  private async checkListeners(): Promise<void> {
    for (const [companyId, listeners] of this.byCompany) {
      for (const listener of listeners) {
        const stillAllowed = await this.companyOf(listener.sessionId).then(
          (current) => current === companyId,
          isOutage,
        );
        if (stillAllowed) this.write(listener, ': alive\n\n');
        else listener.stream.end();
      }
    }
  }

  private endAll(): void {
    for (const listeners of this.byCompany.values()) for (const { stream } of listeners) stream.end();
  }
}
