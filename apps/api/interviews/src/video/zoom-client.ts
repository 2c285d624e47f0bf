import type { VideoFailure } from '@muster/contracts';
import { basicAuthorization } from '@muster/server/outbound';
import { settings } from '@muster/server/runtime';
import { retryAfterMs } from '@muster/time';
import { z } from 'zod';

export interface ZoomCredentials {
  accountId: string;
  clientId: string;
  clientSecret: string;
}

export interface MeetingTime {
  startTime: string;
  duration: number;
}

export class ZoomError extends Error {
  constructor(
    readonly failure: VideoFailure,
    message: string,
    /** When Zoom says that it is worth trying again. */
    readonly retryAt?: Date,
  ) {
    super(message);
  }
}

const TIMEOUT_MS = 10_000;
const TOKEN_MARGIN_MS = 60_000;
const TOPIC_CHARACTERS = 200;

const CODES = { noUser: 1001, noMeeting: 3001, mayNotHost: 3161, badToken: 4700, missingScope: 4711 };

const tokenAnswer = z.object({ access_token: z.string().min(1), expires_in: z.number() });
const meetingAnswer = z.object({
  id: z.union([z.number(), z.string()]).transform(String),
  join_url: z.url({ protocol: /^https?$/ }),
});
const errorAnswer = z.object({ code: z.number().optional() }).catch({});

interface Answer {
  status: number;
  code?: number;
  body: unknown;
  /** Zoom names a time for its daily limits, and otherwise seconds or nothing. */
  retryAt?: Date;
}

async function send(url: string, init: RequestInit): Promise<Answer> {
  try {
    const response = await fetch(url, {
      ...init,
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const body: unknown = await response.json().catch(() => undefined);
    const wait = retryAfterMs(response.headers.get('retry-after'));
    const retryAt = wait === undefined ? undefined : new Date(Date.now() + wait);
    return { status: response.status, code: errorAnswer.parse(body).code, body, retryAt };
  } catch (error) {
    throw new ZoomError('unreachable', `Zoom did not answer: ${String(error)}`);
  }
}

function errorOf({ status, code, retryAt }: Answer, otherwise: VideoFailure): ZoomError {
  const message = `Zoom answered ${status} with code ${code ?? 'none'}`;
  if (status === 429) return new ZoomError('rate-limited', message, retryAt);
  // A success that cannot be read is some proxy's page.
  if (status >= 500 || status < 400) return new ZoomError('unreachable', message);
  if (status === 401 || code === CODES.badToken || code === CODES.missingScope)
    return new ZoomError('credentials', message);
  return new ZoomError(code === CODES.noUser || code === CODES.mayNotHost ? 'host' : otherwise, message);
}

// With milliseconds in it, Zoom ignores the time.
const scheduleOf = ({ startTime, duration }: MeetingTime): object => ({
  start_time: startTime.replace(/\.\d+Z$/, 'Z'),
  duration,
});

/** One account's meetings, through a Server-to-Server OAuth app. Every failure is a `ZoomError`. */
export class ZoomClient {
  private token?: { value: string; expiresAt: number };

  constructor(private readonly credentials: ZoomCredentials) {}

  async signIn(): Promise<string> {
    const { accountId, clientId, clientSecret } = this.credentials;
    const answer = await send(`${settings().ZOOM_URL}/oauth/token`, {
      method: 'POST',
      headers: { authorization: basicAuthorization(clientId, clientSecret) },
      body: new URLSearchParams({ grant_type: 'account_credentials', account_id: accountId }),
    });
    const { data } = tokenAnswer.safeParse(answer.body);
    if (!data) throw errorOf(answer, 'credentials');
    this.token = {
      value: data.access_token,
      expiresAt: Date.now() + data.expires_in * 1000 - TOKEN_MARGIN_MS,
    };
    return data.access_token;
  }

  async create(
    host: string,
    { topic, timeZone, ...time }: MeetingTime & { topic: string; timeZone: string },
  ): Promise<{ id: string; joinUrl: string }> {
    const answer = await this.call('POST', `/users/${encodeURIComponent(host)}/meetings`, {
      topic: [...topic].slice(0, TOPIC_CHARACTERS).join(''),
      type: 2,
      timezone: timeZone,
      ...scheduleOf(time),
    });
    const { data } = meetingAnswer.safeParse(answer.body);
    if (!data) throw errorOf(answer, 'refused');
    return { id: data.id, joinUrl: data.join_url };
  }

  /** False when somebody has deleted it in Zoom. */
  async move(id: string, time: MeetingTime): Promise<boolean> {
    const answer = await this.call('PATCH', `/meetings/${encodeURIComponent(id)}`, scheduleOf(time));
    if (answer.code === CODES.noMeeting) return false;
    if (answer.status !== 204) throw errorOf(answer, 'refused');
    return true;
  }

  async remove(id: string): Promise<void> {
    const answer = await this.call('DELETE', `/meetings/${encodeURIComponent(id)}`);
    if (answer.status !== 204 && answer.code !== CODES.noMeeting) throw errorOf(answer, 'refused');
  }

  private async call(method: string, path: string, body?: object): Promise<Answer> {
    const using = (token: string): Promise<Answer> =>
      send(`${settings().ZOOM_API_URL}${path}`, {
        method,
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        body: body && JSON.stringify(body),
      });
    if (this.token && this.token.expiresAt > Date.now()) {
      const answer = await using(this.token.value);
      // A token can be revoked early, and holds only the scopes that the app had when it was issued.
      if (answer.status < 400 || errorOf(answer, 'refused').failure !== 'credentials') return answer;
    }
    return using(await this.signIn());
  }
}
