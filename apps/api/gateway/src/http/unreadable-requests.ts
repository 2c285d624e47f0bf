import { randomUUID } from 'node:crypto';
import { maxHeaderSize, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { ERRORS, LIMITS, type Failure } from '@muster/contracts';

const TOO_LONG = `An address and its headers may be at most ${maxHeaderSize / 1024} KB, and a search ${LIMITS.searchCharacters} characters`;
const ANSWERS = new Map<string | undefined, [status: number, message: string]>([
  ['HPE_HEADER_OVERFLOW', [431, TOO_LONG]],
  ['ERR_HTTP_REQUEST_TIMEOUT', [408, 'The request was sent too slowly']],
]);
const LINGER_MS = 2000;

/** Answers what Node's own parser gives up on, which reaches no route, in the shape of any other failure. */
export function refuseUnreadable({ code }: NodeJS.ErrnoException, socket: Socket): void {
  // The parser complains again of each further piece.
  if (socket.writableEnded) return;
  if (!socket.writable) return void socket.destroy();
  const [status, message] = ANSWERS.get(code) ?? [400, ERRORS.MALFORMED_REQUEST.message];
  const failure: Failure = { success: false, message, code: 'MALFORMED_REQUEST', requestId: randomUUID() };
  const body = JSON.stringify(failure);
  const headers = `content-type: application/json\r\ncontent-length: ${Buffer.byteLength(body)}\r\nconnection: close`;
  // Closing at once on a client that is still sending would show it a broken connection instead of the reason.
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${headers}\r\n\r\n${body}`);
  setTimeout(() => socket.destroy(), LINGER_MS).unref();
}
