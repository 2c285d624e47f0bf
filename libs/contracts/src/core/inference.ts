import type { z } from 'zod';
import type { OwedStep, Role } from '../plain';
import type { Endpoint } from './endpoint';

export interface Caller {
  /** For an API key, its maker. */
  userId: string;
  /** For an API key, its id. */
  sessionId: string;
  companyId: string | null;
  role: Role | null;
  apiKey?: { name: string; expiresAt: string | null };
  owes?: OwedStep;
}

export interface Member extends Caller {
  companyId: string;
  role: Role;
}

/** A file that the gateway has put in S3. Only this crosses NATS. */
export interface StoredFile {
  key: string;
  name: string;
  size: number;
  contentType: string;
  sha256: string;
}

/** Where a request came from. */
export interface Device {
  address: string;
  userAgent: string;
}

export interface SessionCookie {
  readonly value: string | undefined;
  /** `null` removes the cookie. */
  replace(value: string | null): void;
}

type Part = 'params' | 'query' | 'body';

type CallerOf<E extends Endpoint> = {
  public: undefined;
  optional: Caller | undefined;
  user: Caller;
  member: Member;
}[E['access']['level']];

/** The body of a `raw` endpoint. */
export interface RawBody {
  file: StoredFile;
  signature?: string;
  /** How long the gateway took to receive and store it. */
  elapsedMs: number;
}

type CheckedPart<E extends Endpoint> = E extends { raw: object } ? Exclude<Part, 'body'> : Part;

/** What a service's handler is given: the validated parts of the request, and who sent it. */
export type RequestOf<E extends Endpoint> = { [P in CheckedPart<E> & keyof E]: z.output<E[P]> } & {
  caller: CallerOf<E>;
  device: Device;
} & (E extends { upload: string } ? { file: StoredFile } : unknown) &
  (E extends { raw: object } ? { raw: RawBody } : unknown) &
  (E extends { sessionCookie: true } ? { cookie: SessionCookie } : unknown);

/** What a handler returns. */
export type ReplyOf<E extends { output: z.ZodType }> = z.output<E['output']>;

/** What an internal call's handler is given. */
export type InputOf<C extends { input: z.ZodType }> = z.output<C['input']>;

/** What a client sends. */
export type ClientInputOf<E extends Endpoint> = {
  [P in Exclude<Part, 'query'> & keyof E]: z.input<E[P]>;
} & { [P in 'query' & keyof E]?: z.input<E[P]> };

/** What a client receives. */
export type AnswerOf<E extends Endpoint> =
  ReplyOf<E> extends unknown[]
    ? ReplyOf<E>
    : E extends { bare: true }
      ? ReplyOf<E>
      : ReplyOf<E> & { success: true };
