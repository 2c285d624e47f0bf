import type { Failure } from '@muster/contracts';
import { Refusal, toRefusal } from '@muster/server/runtime';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** Fastify and its plugins mark the caller's mistakes with a status of 4xx. */
function fromFramework(error: unknown): Refusal | undefined {
  if (!(error instanceof Error && 'statusCode' in error)) return undefined;
  const status = Number(error.statusCode);
  if (status === 413) return new Refusal('BODY_TOO_LARGE');
  if (status === 415) return new Refusal('CONTENT_TYPE_UNSUPPORTED');
  if (status === 403 || status === 404) return new Refusal('NOT_FOUND');
  return status >= 400 && status < 500 ? new Refusal('MALFORMED_REQUEST') : undefined;
}

export function sendFailure(error: unknown, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const { status, code, message, issues } = fromFramework(error) ?? toRefusal(error);

  // Closing on a client that is still sending would show it a broken connection instead of the reason.
  request.raw.unpipe().resume();
  reply.removeHeader('connection');

  const failure: Failure = { success: false, message, code, issues, requestId: request.id };
  return reply.status(status).type('application/json').send(failure);
}
