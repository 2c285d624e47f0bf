import type { ErrorCode, FieldIssue } from '@muster/contracts';
import type { Context } from '@muster/server/runtime';

export interface RpcRequest {
  context: Context;
  input: unknown;
  /** The session cookie's value, for endpoints that declare it. */
  cookie?: string;
  /** The subject on which the asker listens for signs that the request is still being worked on. */
  pulseTo?: string;
}

export interface RpcSuccess {
  value: unknown;
  /** The session cookie's next value; null removes it. */
  cookie?: string | null;
}

export type RpcReply = RpcSuccess | { refusal: { code: ErrorCode; message: string; issues?: FieldIssue[] } };
