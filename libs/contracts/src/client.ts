// The typed HTTP client for pages, tools and tests. It takes only types from the contract, so it adds no zod.
import type { Route, Routes } from './catalogue';
import type { Failure, FieldIssue } from './core/answers';
import type { ErrorCode } from './plain';

const TIMEOUT_MS = 30_000;
/** The gateway's longest wait for a file, so that on a slow line the client does not give up first. */
const UPLOAD_TIMEOUT_MS = 30 * 60_000;

export type Answer<R extends Route> = Routes[R]['answer'];

const FILE_FIELDS = ['resume', 'document', 'attachment', 'archive', 'file', 'avatar', 'logo'] as const;

/** Each of these sends the call as multipart, with the file in a field of that name. */
type Files = Partial<Record<(typeof FILE_FIELDS)[number], File>>;

export type CallInput<R extends Route> = Routes[R]['input'] &
  Files & {
    signal?: AbortSignal;
  };

export type CallArguments<R extends Route> =
  object extends CallInput<R> ? [input?: CallInput<R>] : [input: CallInput<R>];

export type Client = <R extends Route>(route: R, ...input: CallArguments<R>) => Promise<Answer<R>>;

export class ApiError extends Error {
  constructor(
    message: string,
    /** 0 when no answer came. */
    readonly status: number,
    readonly code: ErrorCode | 'NO_ANSWER',
    readonly issues: FieldIssue[] = [],
  ) {
    super(message);
  }
}

interface UntypedInput extends Files {
  params?: Record<string, string>;
  query?: Record<string, string | number | boolean | null | undefined>;
  body?: Record<string, unknown>;
  signal?: AbortSignal;
}

export function addressOf(path: string, { params = {}, query = {} }: UntypedInput): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== null && value !== '') search.set(name, String(value));
  }
  const filled = path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
  return String(search) ? `${filled}?${search}` : filled;
}

function bodyOf({ body, ...files }: UntypedInput): FormData | string | undefined {
  if (!FILE_FIELDS.some((name) => files[name])) return body && JSON.stringify(body);
  const form = new FormData();
  for (const [name, value] of Object.entries(body ?? {})) {
    if (value !== undefined) form.set(name, typeof value === 'string' ? value : JSON.stringify(value));
  }
  for (const name of FILE_FIELDS) if (files[name]) form.set(name, files[name]);
  return form;
}

export function refusalIn(answer: unknown, status: number): ApiError {
  const { message, code, issues } = (answer ?? {}) as Partial<Failure>;
  return new ApiError(message ?? `Muster answered ${status}`, status, code ?? 'NO_ANSWER', issues);
}

export interface ClientOptions {
  /** Ends in `/api`. */
  baseUrl: string;
  token?: () => string | null | undefined;
  /** The language in which to describe evaluations. */
  language?: () => string;
  /** In place of `fetch`, which cannot tell how far an upload has come. */
  send?: (address: string, request: RequestInit) => Promise<Response>;
}

export function createClient({ baseUrl, token, language, send }: ClientOptions): Client {
  return async <R extends Route>(route: R, ...[typedInput]: CallArguments<R>): Promise<Answer<R>> => {
    const input = (typedInput ?? {}) as UntypedInput;
    const [method, path = ''] = route.split(' ');
    const body = bodyOf(input);
    const bearer = token?.();
    const timeout = AbortSignal.timeout(body instanceof FormData ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS);

    const response = await (send ?? fetch)(baseUrl + addressOf(path, input), {
      method,
      body,
      credentials: 'include',
      signal: input.signal ? AbortSignal.any([input.signal, timeout]) : timeout,
      headers: {
        ...(typeof body === 'string' && { 'content-type': 'application/json' }),
        ...(language && { 'accept-language': language() }),
        ...(bearer && { authorization: `Bearer ${bearer}` }),
      },
    }).catch((error: unknown) => {
      if (input.signal?.aborted) throw error;
      throw new ApiError('Muster could not be reached', 0, 'NO_ANSWER');
    });

    const answer: unknown = await response.json().catch(() => undefined);
    if (response.ok && answer) return answer as Answer<R>;
    throw refusalIn(answer, response.status);
  };
}
