import {
  subjectOf,
  type Endpoint,
  type InputOf,
  type InternalCall,
  type ReplyOf,
  type RequestOf,
  type SessionCookie,
} from '@muster/contracts';
import { log, timing, toRefusal, traced, withContext } from '@muster/server/runtime';
import { MessagePattern } from '@nestjs/microservices';
import { z } from 'zod';
import type { RpcReply, RpcRequest } from './messages';
import { awaitedRequests } from './pulses';

type Handler = (input: unknown) => Promise<unknown>;
type InputReader = (input: unknown, cookie: SessionCookie) => unknown;

const calls = timing('muster_call_seconds', 'How long a service took to answer', ['call', 'outcome']);

const compiled = new Map<z.ZodType, z.ZodType>();

/** Compiled at its first use, so that only the calls in use take memory. */
function outputOf({ output }: Endpoint | InternalCall): z.ZodType {
  const schema = compiled.get(output) ?? z.compile(output);
  compiled.set(output, schema);
  return schema;
}

async function serve(
  target: Endpoint | InternalCall,
  request: RpcRequest,
  handler: Handler,
  read: InputReader,
): Promise<RpcReply> {
  let nextCookie: string | null | undefined;
  const cookie: SessionCookie = { value: request.cookie, replace: (value) => (nextCookie = value) };
  const end = calls.startTimer({ call: target.id });
  if (request.pulseTo) awaitedRequests.add(request.pulseTo);
  try {
    // Parsing the answer drops any field that the contract does not declare.
    const value: unknown = await traced(target.id, 'SERVER', async () =>
      outputOf(target).parse(await handler(read(request.input, cookie))),
    );
    log.info({ call: target.id, ms: Math.round(1000 * end({ outcome: 'OK' })) }, 'Answered');
    return { value, cookie: nextCookie };
  } catch (error) {
    const { code, message, issues } = toRefusal(error);
    end({ outcome: code });
    log.info({ call: target.id, code }, 'Refused');
    return { refusal: { code, message, issues } };
  } finally {
    if (request.pulseTo) awaitedRequests.delete(request.pulseTo);
  }
}

/** Nest is given a second method, so that the first keeps its types when other code calls it. */
function subscribe(target: Endpoint | InternalCall, read: InputReader) {
  return (prototype: object, _key: string | symbol, descriptor: PropertyDescriptor): void => {
    const method = descriptor.value as Handler;
    const subject = subjectOf(target);
    const listener = {
      value(this: object, request: RpcRequest): Promise<RpcReply> {
        return withContext({ ...request.context, isAwaited: true }, () =>
          serve(target, request, method.bind(this), read),
        );
      },
    };
    Object.defineProperty(prototype, subject, listener);
    MessagePattern(subject)(prototype, subject, listener);
  };
}

// The parameter types below are written out: through a generic alias they accept another endpoint's handler.

/** Makes a controller's method the handler of an endpoint. The gateway has checked its access and input. */
export function Handles<E extends Endpoint>(
  endpoint: E,
): <M extends (request: RequestOf<E>) => Promise<ReplyOf<E>>>(
  prototype: object,
  key: string | symbol,
  descriptor: TypedPropertyDescriptor<M>,
) => void {
  return subscribe(endpoint, (input, cookie) => ({ ...(input as object), cookie }));
}

/** Makes a controller's method answer another service's question. */
export function Answers<C extends InternalCall>(
  call: C,
): <M extends (input: InputOf<C>) => Promise<ReplyOf<C>>>(
  prototype: object,
  key: string | symbol,
  descriptor: TypedPropertyDescriptor<M>,
) => void {
  return subscribe(call, (input) => call.input.parse(input));
}
