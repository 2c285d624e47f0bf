import { z } from 'zod';
import type { Role } from '../plain';

export const SERVICES = ['auth', 'jobs', 'applicants', 'interviews', 'notifications'] as const;
export type ServiceName = (typeof SERVICES)[number];

/**
 * Which of the company's records the listed roles reach. With `assigned`, admins and recruiters reach all, a hiring
 * manager the jobs that they are on with their applicants, and an interviewer the applicants whom they interview.
 */
type RecordScope = 'company' | 'assigned';

export type Access =
  /** Anyone. The record, and with it the company, is named by the request: a job, or a link's token. */
  | { level: 'public' }
  /** Anyone, but a member of the company that owns the record is shown more. */
  | { level: 'optional' }
  /**
   * Someone signed in, with or without a company. `orKey` admits API keys too, and `whileOwing` a member who has yet
   * to meet their company's rules for signing in.
   */
  | { level: 'user'; orKey?: true; whileOwing?: true }
  /** A member of a company, or unless `inPerson` one of its API keys. A `companyId` in the path must be that company's. */
  | { level: 'member'; roles: readonly Role[]; scope: RecordScope; inPerson?: true };

export const admitsKeys = (access: Access): boolean =>
  access.level === 'user' ? access.orKey === true : access.level !== 'member' || !access.inPerson;

export interface RateLimit {
  /** Endpoints that name the same counter share it. It is kept per IP address. */
  counter: string;
  requests: number;
  perMinutes: number;
}

/** `anyResume` takes every format that Muster reads, and not only the public form's three. */
export type UploadKind =
  'resume' | 'anyResume' | 'document' | 'attachment' | 'archive' | 'import' | 'avatar' | 'logo';

export const fileFieldOf = (kind: UploadKind): string =>
  kind === 'anyResume' ? 'resume' : kind === 'import' ? 'file' : kind;

export interface Endpoint {
  /** The owning service and the operation. It is also the NATS subject's tail and the OpenAPI operation id. */
  id: `${ServiceName | 'gateway'}.${string}`;
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Under `/api`, with parameters written `:name`. */
  path: `/${string}`;
  summary: string;
  access: Access;
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The answer without `success`, which the gateway adds unless the answer is an array. */
  output: z.ZodType;
  /** The answer is an object whose keys are users' own, so the gateway adds no `success`. */
  bare?: true;
  /** 200 unless given. */
  status?: 201;
  /** The request is multipart: the file in a field of its own, and `body` in the others. */
  upload?: UploadKind;
  /** The uploaded file is deleted before the answer is sent, whatever the answer is. */
  discardsUpload?: true;
  /**
   * The body reaches the service as it was sent, as a file that lasts for the request, and the service checks it. For
   * a body that is signed, or too large for JSON's limit. `signature` names a header that goes along. `admission` is
   * asked with the path's parameters before any of the body is kept, and may refuse.
   */
  raw?: { signature?: string; admission?: InternalCall };
  /** It may wait for a language model or a provider, so the gateway gives it 28 seconds rather than 15. */
  slow?: true;
  /** Pages of any site may read the answer. */
  crossOrigin?: true;
  /** The handler may read and replace the HttpOnly cookie that renews a session. Other sites may not call it. */
  sessionCookie?: true;
  rateLimit?: RateLimit;
  /** The answer's media type, where it is not JSON. */
  produces?: string;
}

/** Whether a repeat with the same `Idempotency-Key` gets the first answer. */
export const takesIdempotencyKey = ({ id, method, access }: Endpoint): boolean =>
  method === 'POST' && access.level === 'member' && !id.startsWith('gateway.');

/** A question that one service asks another. It has no route. */
export interface InternalCall {
  id: `${ServiceName}.${string}`;
  input: z.ZodType;
  output: z.ZodType;
  /** Only a task asks it, so it may take 15 seconds rather than 3. */
  patient?: true;
}

export const endpoint = <const E extends Endpoint>(declaration: E): E => declaration;
export const internalCall = <const C extends InternalCall>(declaration: C): C => declaration;

export const subjectOf = ({ id }: Pick<Endpoint, 'id'>): string => `rpc.${id}`;

/** Every service answers this once it can reach its database. */
export const healthCallOf = (service: ServiceName): InternalCall => ({
  id: `${service}.health`,
  input: z.object({}),
  output: z.object({}),
});
