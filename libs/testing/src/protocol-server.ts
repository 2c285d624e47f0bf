import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export type Reply = [status: number, body?: object | string, headers?: Record<string, string>];
/** `drop` closes the connection without an answer, and `hang` leaves it open. */
export type Outcome = Reply | 'drop' | 'hang';

/** Stands in for another company's API, at the address that the shared Muster was started with. */
export abstract class ProtocolServer {
  private readonly server = createServer(async (request, response) => {
    const outcome = await this.answer(request, await text(request));
    if (outcome === 'hang') return;
    if (outcome === 'drop') return void request.socket.destroy();
    const [status, body, headers] = outcome;
    const isJson = typeof body === 'object';
    response
      .writeHead(status, { ...(isJson && { 'content-type': 'application/json' }), ...headers })
      .end(isJson ? JSON.stringify(body) : body);
  });

  async stop() {
    this.server.close().closeAllConnections();
    await once(this.server, 'close');
  }

  protected abstract answer(request: IncomingMessage, body: string): Outcome | Promise<Outcome>;

  /** Waits while another test file has the port. */
  protected async listen({ hostname, port }: URL) {
    for (;;) {
      try {
        await once(this.server.listen(Number(port), hostname), 'listening');
        return this;
      } catch (error) {
        if (error.code !== 'EADDRINUSE') throw error;
        await sleep(200);
      }
    }
  }
}
