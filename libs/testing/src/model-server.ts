import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { PROTOCOLS, TOKENS, type Asked, type Said } from './model-protocols';

export type ModelReply =
  | Said
  | { status: number; retryAfter?: number }
  /** A proxy's page instead of the provider's answer. */
  | { page: string }
  | 'hang'
  | 'drop';

/** Stands in for OpenAI, Anthropic and the servers that speak their protocols. Replies are scripted, in order. */
export class ModelServer {
  static readonly TOKENS = TOKENS;
  readonly model = 'test-model';
  /** Undefined for a local server, which asks for none. */
  apiKey: string | undefined = 'sk-test-key';
  readonly requests: (Asked & { headers: IncomingHttpHeaders })[] = [];
  /** Why requests broke the protocol. */
  readonly refusals: string[] = [];
  /** Answers whatever the script does not. */
  usualReply?: (asked: Asked) => ModelReply;
  private readonly script: (ModelReply | ((asked: Asked) => ModelReply))[] = [];
  private readonly server = createServer((request, response) => void this.serve(request, response));

  static async start(): Promise<ModelServer> {
    const started = new ModelServer();
    await once(started.server.listen(0, '127.0.0.1'), 'listening');
    return started;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/v1`;
  }

  /** The environment of a Muster that uses this server. */
  settings(provider: 'openai' | 'anthropic' | 'openai-compatible'): Record<string, string> {
    return {
      AI_PROVIDER: provider,
      AI_MODEL: this.model,
      AI_API_KEY: this.apiKey ?? '',
      AI_BASE_URL: this.url,
    };
  }

  willReply(...replies: typeof this.script): void {
    this.script.push(...replies);
  }

  async stop(): Promise<void> {
    this.server.close().closeAllConnections();
    await once(this.server, 'close');
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url, headers } = request;
    const protocol = PROTOCOLS[`${method} ${url}`];
    const send = (status: number, body: object): void =>
      void response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    const refuse = (status: number, message: string): void => {
      this.refusals.push(message);
      send(status, protocol?.error(status, message) ?? {});
    };

    if (!protocol) return refuse(404, `No route ${method} ${url}`);
    // OpenAI, too, quotes a wrong key back.
    if (this.apiKey && protocol.keyOf(headers) !== this.apiKey)
      return refuse(401, `Incorrect API key provided: ${protocol.keyOf(headers)}`);
    let asked: Asked;
    try {
      asked = protocol.read(JSON.parse(await text(request)), headers);
    } catch (error) {
      return refuse(400, String(error));
    }
    if (asked.model !== this.model) return refuse(404, `The model ${asked.model} does not exist`);
    this.requests.push({ ...asked, headers });

    const next = this.script.shift() ?? this.usualReply;
    const reply = typeof next === 'function' ? next(asked) : next;
    if (!reply) return refuse(400, 'No reply was scripted');
    if (reply === 'hang') return;
    if (reply === 'drop') return void request.socket.destroy();
    if ('page' in reply) return void response.writeHead(200, { 'content-type': 'text/html' }).end(reply.page);
    if (!('status' in reply)) return send(200, protocol.answer(asked, reply));
    if (reply.retryAfter !== undefined) response.setHeader('retry-after', reply.retryAfter);
    if (reply.status < 400) response.setHeader('location', url ?? '/');
    send(reply.status, protocol.error(reply.status, 'Scripted failure'));
  }
}
