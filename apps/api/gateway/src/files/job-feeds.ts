import type { IncomingHttpHeaders } from 'node:http';
import { Readable } from 'node:stream';
import { api, calls } from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { checked } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import type { Exchange } from '../api/exchange';

const USER_AGENT_CHARACTERS = 200;

/** RFC 9110: the date counts only where no tag is given. */
function isUnchanged(headers: IncomingHttpHeaders, etag: string, modifiedAt: string): boolean {
  const tags = headers['if-none-match'];
  if (tags !== undefined) return tags.trim() === '*' || tags.includes(`"${etag}"`);
  return Date.parse(headers['if-modified-since'] ?? '') >= Date.parse(modifiedAt);
}

/** Streams a job board's feed from the parts that the jobs service writes. */
@Injectable()
export class JobFeeds {
  constructor(private readonly rpc: Rpc) {}

  async send({ request, reply }: Exchange): Promise<void> {
    const { token, name } = checked(api.jobBoards.feed.params, request.params);
    const address = { token, board: name.replace(/\.xml$/, '') };
    const isFetch = request.method === 'GET' && !('preview' in (request.query as object));
    const readBy = isFetch
      ? (request.headers['user-agent'] ?? '').slice(0, USER_AGENT_CHARACTERS)
      : undefined;
    const { etag, modifiedAt } = await this.rpc.ask(calls.jobs.openFeed, { ...address, readBy });

    const headers = {
      etag: `W/"${etag}"`,
      'last-modified': new Date(modifiedAt).toUTCString(),
      'cache-control': 'private, no-cache',
      'x-robots-tag': 'noindex',
    };
    if (isUnchanged(request.headers, etag, modifiedAt)) return void reply.headers(headers).status(304).send();

    // Read first, so that a failure here is still a status. A later one breaks the connection, and never ends the feed early.
    const first = await this.rpc.ask(calls.jobs.readFeed, address);
    const { rpc } = this;
    async function* parts(): AsyncGenerator<string> {
      let part = first;
      yield part.xml;
      while (part.nextCursor) {
        part = await rpc.ask(calls.jobs.readFeed, { ...address, cursor: part.nextCursor });
        yield part.xml;
      }
    }
    reply
      .headers(headers)
      .type('application/xml; charset=utf-8')
      .send(Readable.from(parts(), { objectMode: false }));
  }
}
