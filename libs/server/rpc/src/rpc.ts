import { subjectOf, type Endpoint, type InternalCall, type ReplyOf } from '@muster/contracts';
import { currentContext, log, Nats, Refusal } from '@muster/server/runtime';
import { RequestError, type Msg } from '@nats-io/transport-node';
import { Global, Injectable, Module } from '@nestjs/common';
import type { z } from 'zod';
import type { RpcReply, RpcRequest, RpcSuccess } from './messages';
import { PulseWatch } from './pulses';

/** Short enough that a service which asks another can still answer the gateway in time. */
const ASK_TIMEOUT_MS = 3000;
const FORWARD_TIMEOUT_MS = 15_000;
/** Within the 30 s that clients wait. */
const SLOW_TIMEOUT_MS = 28_000;

export class NoAnswer extends Refusal {
  constructor(
    { id }: Pick<Endpoint, 'id'>,
    /** If not, the request has certainly had no effect. */
    readonly mayHaveArrived: boolean,
  ) {
    super('UNAVAILABLE', {
      message: `The ${id.split('.')[0]} service is not answering. Please try again in a moment`,
    });
  }
}

@Injectable()
export class Rpc {
  private readonly pulses: PulseWatch;

  constructor(private readonly nats: Nats) {
    this.pulses = new PulseWatch(nats);
  }

  /** Asks another service, as the current company. Throws its refusal, or `UNAVAILABLE`. */
  async ask<C extends InternalCall>(call: C, input: z.input<C['input']>): Promise<ReplyOf<C>> {
    const { value } = await this.request(call, { input }, call.patient ? FORWARD_TIMEOUT_MS : ASK_TIMEOUT_MS);
    return value as ReplyOf<C>;
  }

  /** Hands a checked HTTP request to the service that owns its endpoint. */
  forward(endpoint: Endpoint, request: Omit<RpcRequest, 'context'>): Promise<RpcSuccess> {
    return this.request(endpoint, request, endpoint.slow ? SLOW_TIMEOUT_MS : FORWARD_TIMEOUT_MS);
  }

  // Not Nest's ClientProxy, which waits out the timeout when nobody listens; NATS says so at once.
  private async request(
    target: Pick<Endpoint, 'id'>,
    request: Omit<RpcRequest, 'context'>,
    timeout: number,
  ): Promise<RpcSuccess> {
    const context = currentContext();
    const subject = subjectOf(target);
    const send = (pulseTo?: string): Promise<Msg> => {
      const packet = { id: context.requestId, pattern: subject, data: { ...request, context, pulseTo } };
      return this.nats.connection.request(subject, JSON.stringify(packet), { timeout });
    };

    if (!this.nats.isConnected) throw new NoAnswer(target, false);
    const message = await (timeout > ASK_TIMEOUT_MS ? this.pulses.watch(send) : send()).catch(
      (error: unknown) => {
        log.debug({ err: error, subject }, 'No answer');
        throw new NoAnswer(target, !(error instanceof RequestError && error.isNoResponders()));
      },
    );

    const { response, err } = message.json<{ response?: RpcReply; err?: unknown }>();
    if (!response) throw new Error(`${subject} gave no reply: ${JSON.stringify(err)}`);
    if ('refusal' in response) throw new Refusal(response.refusal.code, response.refusal);
    return response;
  }
}

@Global()
@Module({ providers: [Rpc], exports: [Rpc] })
export class RpcModule {}
