import type { SmsProblem } from '@muster/contracts';
import { basicAuthorization } from '@muster/server/outbound';
import { settings } from '@muster/server/runtime';
import { z } from 'zod';

export interface Outcome {
  problem: SmsProblem | null;
  errorCode?: number;
  /** Twilio's id of a message that it has accepted. */
  sid?: string;
  /** Twilio certainly did not take it, and may later. */
  mayRetry?: boolean;
}

const TIMEOUT_MS = 10_000;
const NEEDED = ['TWILIO_ACCOUNT_SID', 'TWILIO_AUTH_TOKEN', 'TWILIO_FROM'] as const;
const NEVER_CONNECTED = [
  'ECONNREFUSED',
  'ENOTFOUND',
  'EAI_AGAIN',
  'ENETUNREACH',
  'EHOSTUNREACH',
  'UND_ERR_CONNECT_TIMEOUT',
];
const QUEUE_FULL = 21_611;

/** Any other refusal is for the operator to mend. */
const PROBLEMS: Partial<Record<number, SmsProblem>> = {
  21_211: 'refused-number',
  21_612: 'refused-number',
  21_614: 'refused-number',
  21_408: 'refused-region',
  21_610: 'opted-out',
};

const message = z.object({ sid: z.string(), status: z.string(), error_code: z.number().nullish() });
const refusal = z.object({ code: z.number().optional() }).catch({});
const connectionError = z.object({ cause: z.object({ code: z.enum(NEVER_CONNECTED) }) });

export const missingSettings = (): string[] => NEEDED.filter((name) => !settings()[name]);

async function request(
  path: string,
  form?: Record<string, string>,
): Promise<{ status: number; body: unknown }> {
  const { TWILIO_API_URL, TWILIO_ACCOUNT_SID: account = '', TWILIO_AUTH_TOKEN: token = '' } = settings();
  const response = await fetch(`${TWILIO_API_URL}/2010-04-01/Accounts/${account}/${path}.json`, {
    method: form ? 'POST' : 'GET',
    headers: { authorization: basicAuthorization(account, token) },
    body: form && new URLSearchParams(form),
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  return { status: response.status, body: await response.json().catch(() => undefined) };
}

/** It never throws. Twilio cannot recognise a repeat, so a request that may have arrived is not to be made again. */
export async function createMessage(to: string, text: string): Promise<Outcome> {
  const { TWILIO_FROM: from = '' } = settings();
  const sender = /^MG\w{32}$/.test(from) ? 'MessagingServiceSid' : 'From';
  try {
    const { status, body } = await request('Messages', { To: to, [sender]: from, Body: text });
    if (status < 300) return { problem: null, sid: message.parse(body).sid };
    const { code: errorCode } = refusal.parse(body);
    const mayRetry = status === 429 || status === 503 || errorCode === QUEUE_FULL;
    if (mayRetry || status >= 500) return { problem: 'unreachable', errorCode, mayRetry };
    return { problem: PROBLEMS[errorCode ?? 0] ?? 'refused-account', errorCode };
  } catch (error) {
    return { problem: 'unreachable', mayRetry: connectionError.safeParse(error).success };
  }
}

/** Undefined unless the message is known to have failed after Twilio accepted it. */
export async function laterFailureOf(sid: string): Promise<Outcome | undefined> {
  const { data } = message.safeParse((await request(`Messages/${encodeURIComponent(sid)}`)).body);
  if (data?.status !== 'failed' && data?.status !== 'undelivered') return undefined;
  const errorCode = data.error_code ?? undefined;
  return { problem: PROBLEMS[errorCode ?? 0] ?? 'undelivered', errorCode };
}
