import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { ProtocolServer, type Reply } from './protocol-server';
import { stackSettings } from './stack';

const LONGEST_BODY = 1600;

const ERRORS: Record<number, [status: number, message: string]> = {
  20003: [401, 'Authenticate'],
  20404: [404, 'The resource was not found'],
  20429: [429, 'Too many requests'],
  21211: [400, 'Invalid To number'],
  21408: [400, 'Sending to this region is not enabled'],
  21602: [400, 'A body is required'],
  21603: [400, 'From or MessagingServiceSid is required'],
  21604: [400, 'A To number is required'],
  21606: [400, 'The From number is not one of this account'],
  21608: [400, 'A trial account sends only to verified numbers'],
  21610: [400, 'The recipient has unsubscribed'],
  21611: [400, 'The sender has too many queued messages'],
  21614: [400, 'The To number is not a mobile number'],
  21617: [400, 'The body is longer than 1600 characters'],
};

function refusal(code: number): Reply {
  const [status, message] = ERRORS[code];
  return [status, { code, message, more_info: `https://www.twilio.com/docs/errors/${code}`, status }];
}

/** One recipient. A test changes its fields to make Twilio behave in some way. */
class Handset {
  messages: { sid: string; body: string; status: string; error_code: number | null }[] = [];
  /** What the next messages to it meet, in order: an error code, or a connection lost after Twilio took it. */
  mishaps: (number | 'drop')[] = [];
}

/** Stands in for creating and fetching Twilio's Message resource, on the port at which the stack looks for it. */
export class TwilioServer extends ProtocolServer {
  private readonly settings = stackSettings();
  private readonly handsets = new Map<string, Handset>();

  static async start() {
    const started = new TwilioServer();
    const { TWILIO_API_URL = 'https://unset', TWILIO_ACCOUNT_SID } = started.settings;
    const address = new URL(TWILIO_API_URL);
    assert.ok(
      address.hostname === '127.0.0.1' && TWILIO_ACCOUNT_SID,
      'Start Muster with TWILIO_API_URL=http://127.0.0.1:PORT, and made-up values for the other TWILIO_ settings',
    );
    return started.listen(address);
  }

  handset(number: string) {
    const handset = this.handsets.get(number) ?? new Handset();
    this.handsets.set(number, handset);
    return handset;
  }

  protected answer({ method, url, headers }: IncomingMessage, body: string): Reply | 'drop' {
    const { TWILIO_ACCOUNT_SID: account, TWILIO_AUTH_TOKEN: token } = this.settings;
    if (headers.authorization !== `Basic ${btoa(`${account}:${token}`)}`) return refusal(20003);
    const base = `/2010-04-01/Accounts/${account}/Messages`;
    if (method === 'POST' && url === `${base}.json`) {
      const isForm = headers['content-type']?.startsWith('application/x-www-form-urlencoded');
      return this.create(Object.fromEntries(new URLSearchParams(isForm ? body : '')));
    }
    const message = [...this.handsets.values()]
      .flatMap(({ messages }) => messages)
      .find(({ sid }) => url === `${base}/${sid}.json`);
    return method === 'GET' && message ? [200, message] : refusal(20404);
  }

  private create({ To, From, MessagingServiceSid, Body }: Record<string, string>): Reply | 'drop' {
    if (!To) return refusal(21604);
    if (!/^\+[1-9]\d{1,14}$/.test(To)) return refusal(21211);
    if (!From && !MessagingServiceSid) return refusal(21603);
    if ((From ?? MessagingServiceSid) !== this.settings.TWILIO_FROM) return refusal(21606);
    if (!Body) return refusal(21602);
    if (Body.length > LONGEST_BODY) return refusal(21617);
    const handset = this.handset(To);
    const mishap = handset.mishaps.shift();
    if (typeof mishap === 'number') return refusal(mishap);

    const sid = `SM${randomBytes(16).toString('hex')}`;
    const message = { sid, to: To, from: From ?? null, body: Body, error_code: null };
    handset.messages.push({ ...message, status: 'delivered' });
    return mishap ?? [201, { ...message, status: From ? 'queued' : 'accepted' }];
  }
}
