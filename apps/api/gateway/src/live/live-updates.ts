import { PassThrough } from 'node:stream';
import { isDeepStrictEqual } from 'node:util';
import { api, EVENT_SUBJECTS, eventEnvelope, events, type ReplyOf } from '@muster/contracts';
import { found, isOutage, Loop, Nats, Signer, type Reach } from '@muster/server/runtime';
import type { Msg } from '@nats-io/transport-node';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { admit } from '../access/admit';
import { Callers } from '../access/callers';
import type { Exchange } from '../api/exchange';

const ADDRESS_LIFETIME_MS = 60_000;
/** Keeps proxies from closing a quiet stream, and bounds how long one outlives its session. */
const HEARTBEAT_MS = 15_000;
const MAX_UNREAD_BYTES = 1024 * 1024;

/** The events by which a member may stop reaching a job or an applicant. */
const REASSIGNING: string[] = [events.jobSaved.type, events.interviewRevised.type];

interface Audience {
  userId: string;
  companyId: string;
  reach: Reach | undefined;
}

interface Listener extends Audience {
  sessionId: string;
  stream: PassThrough;
}

function concerns(
  { userId, reach }: Audience,
  { recipientId, jobId, applicantId }: Record<string, unknown>,
): boolean {
  if (recipientId !== undefined) return recipientId === userId;
  if (!reach || jobId === undefined) return true;
  return reach.jobIds.some((id) => id === jobId) || reach.applicantIds.some((id) => id === applicantId);
}

/**
 * Passes each event on to the open pages of its company. Nothing is replayed: whenever events may have been
 * missed the stream ends, and a page reloads its data each time it connects.
 */
@Injectable()
export class LiveUpdates implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly byCompany = new Map<string, Set<Listener>>();
  private readonly heartbeat = new Loop('Checking live streams', HEARTBEAT_MS, () => this.checkListeners());
  private isStopping = false;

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
    this.isStopping = true;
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
    const audience = await this.audienceOf(sessionId);
    const { companyId } = audience;

    const listener = { ...audience, sessionId, stream: new PassThrough() };
    const listeners = this.byCompany.get(companyId) ?? new Set();
    this.byCompany.set(companyId, listeners.add(listener));
    listener.stream.once('close', () => {
      listeners.delete(listener);
      if (listeners.size === 0) this.byCompany.delete(companyId);
    });

    this.write(listener, ': connected\n\n');
    if (this.isStopping) listener.stream.end();
    // Without `close`, the idle connection would hold up a shutdown once its stream has ended.
    reply
      .type('text/event-stream')
      .headers({ 'x-accel-buffering': 'no', connection: 'close' })
      .send(listener.stream);
  }

  private async audienceOf(sessionId: string): Promise<Audience> {
    const { access } = api.gateway.liveAddress;
    const caller = found(await this.callers.ofSession(sessionId), 'UNAUTHENTICATED');
    admit(access, caller, {});
    return {
      userId: caller.userId,
      companyId: found(caller.companyId, 'COMPANY_REQUIRED'),
      reach: await this.callers.reachOf(caller, access),
    };
  }

  private broadcast(message: Msg): void {
    try {
      const { companyId, type, data } = eventEnvelope.parse(message.json());
      const line = `data: ${JSON.stringify({ type, data })}\n\n`;
      for (const listener of this.byCompany.get(companyId ?? '') ?? []) {
        if (concerns(listener, data)) this.write(listener, line);
        if (listener.reach && REASSIGNING.includes(type)) void this.check(listener);
      }
      if (type === events.teamChanged.type || type === events.companyDeleted.type) this.heartbeat.wake();
    } catch {
      // Not an event. The services' consumers report it.
    }
  }

  private write({ stream }: Listener, text: string): void {
    if (stream.writableLength > MAX_UNREAD_BYTES) stream.destroy();
    else if (stream.writable) stream.write(text);
  }

  private async checkListeners(): Promise<void> {
    for (const listeners of this.byCompany.values())
      for (const listener of listeners) await this.check(listener);
  }

  /** A stream whose reader's access has changed ends, and so the page connects and loads afresh. */
  private async check(listener: Listener): Promise<void> {
    const { sessionId, stream, ...audience } = listener;
    const unchanged = await this.audienceOf(sessionId).then(
      (now) => isDeepStrictEqual(now, audience),
      isOutage,
    );
    if (unchanged) this.write(listener, ': alive\n\n');
    else stream.end();
  }

  private endAll(): void {
    for (const listeners of this.byCompany.values()) for (const { stream } of listeners) stream.end();
  }
}
