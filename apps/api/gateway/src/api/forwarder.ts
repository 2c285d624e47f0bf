import { fileFieldOf, LIMITS, type Endpoint, type StoredFile } from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { checked, found, Refusal, settings } from '@muster/server/runtime';
import { FileStore } from '@muster/server/storage';
import { DAY_SECONDS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { storeRawBody } from '../files/raw-body';
import { readUploadForm } from '../files/upload-form';
import { UPLOAD_RULES } from '../files/upload-rules';
import { deviceOf, queryOf, type Exchange } from './exchange';
import { Idempotency, repeatNameOf } from './idempotency';

const SESSION_COOKIE = 'muster_session';

function setSessionCookie(reply: FastifyReply, value: string | null): void {
  const options = {
    path: '/api/auth',
    httpOnly: true,
    sameSite: 'strict',
    secure: settings().PUBLIC_URL.startsWith('https:'),
  } as const;
  if (value === null) reply.clearCookie(cookieName(), options);
  else reply.setCookie(cookieName(), value, { ...options, maxAge: LIMITS.sessionDays * DAY_SECONDS });
}

/** Browsers share cookies between ports, and two instances on one machine must not sign each other out. */
const cookieName = (): string => SESSION_COOKIE + new URL(settings().PUBLIC_URL).port;

/** Checks a request's input against the contract and hands it to the service that owns the endpoint. */
@Injectable()
export class Forwarder {
  constructor(
    private readonly rpc: Rpc,
    private readonly files: FileStore,
    private readonly idempotency: Idempotency,
  ) {}

  async forward(endpoint: Endpoint, exchange: Exchange): Promise<unknown> {
    const { request, reply, caller, confirmAccess } = exchange;
    const repeatName = repeatNameOf(endpoint, exchange);
    const params = endpoint.params && checked(endpoint.params, request.params);
    const query = queryOf(endpoint, request);
    if (endpoint.raw?.admission) await this.rpc.ask(endpoint.raw.admission, params);
    const { body, sent, file } = await this.receive(endpoint, request);
    const cookie = endpoint.sessionCookie && request.cookies[cookieName()];
    const device = deviceOf(request);

    const raw = endpoint.raw && {
      file,
      signature: endpoint.raw.signature && request.headers[endpoint.raw.signature],
      elapsedMs: reply.elapsedTime,
    };

    let isKept = false;
    const carryOut = async (): Promise<unknown> => {
      isKept = !endpoint.discardsUpload && !raw;
      const answer = await this.rpc.forward(endpoint, {
        input: { params, query, body, file, raw, caller, device },
        cookie,
      });
      if (answer.cookie !== undefined) setSessionCookie(reply, answer.cookie);
      return answer.value;
    };

    try {
      // A body can be sent slowly, and so outlast the role or the session that admitted it.
      if (endpoint.method !== 'GET') await confirmAccess();
      const whole = [endpoint.id, request.params, request.query, sent, file?.sha256];
      const value = await (repeatName
        ? this.idempotency.once(repeatName, whole, exchange, carryOut)
        : carryOut());
      return endpoint.produces ? reply.type(`${endpoint.produces}; charset=utf-8`).send(value) : value;
    } catch (error) {
      // After any other failure the service may have stored the record, so the file must stay.
      if (error instanceof Refusal && error.status < 500) isKept = false;
      throw error;
    } finally {
      if (file && !isKept) await this.files.discard(file.key);
    }
  }

  /** `sent` is the body before it was checked, which may add values that differ each time. */
  private async receive(
    { body, upload, discardsUpload, raw }: Endpoint,
    request: Exchange['request'],
  ): Promise<{ body: unknown; sent?: unknown; file?: StoredFile }> {
    if (raw) return { body: undefined, file: await storeRawBody(request, this.files) };
    if (request.isMultipart() !== Boolean(upload)) {
      const expected = upload ? 'multipart/form-data' : 'application/json';
      throw new Refusal('CONTENT_TYPE_UNSUPPORTED', { message: `This call takes ${expected}` });
    }
    if (!upload) return { body: body && checked(body, request.body), sent: request.body };

    const rule = UPLOAD_RULES[upload];
    const form = await readUploadForm(request, fileFieldOf(upload), rule);
    try {
      const fields = body && checked(body, form.fields);
      const accepted = await rule.accept(found(form.upload, rule.missing));
      return {
        body: fields,
        sent: form.fields,
        file: await this.files.put(discardsUpload ? { ...accepted, folder: 'scratch' } : accepted),
      };
    } finally {
      await form.upload?.close();
    }
  }
}
