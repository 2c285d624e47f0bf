import { type Client, createClient } from '@muster/contracts/client';

/** A line that carries nothing for this long has been lost, though the browser may take minutes to say so. */
const STALL_MS = 30_000;
/** The last bytes count as sent while they still wait in the device's buffers. */
const ANSWER_MS = 90_000;

function send(
  address: string,
  { method = 'POST', body, signal }: RequestInit,
  report: (share: number) => void,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    const abort = (): void => request.abort();
    let watchdog = setTimeout(abort, STALL_MS);
    signal?.addEventListener('abort', abort);

    request.upload.onprogress = ({ loaded, total }) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(abort, loaded < total ? STALL_MS : ANSWER_MS);
      if (total > 0) report(loaded / total);
    };
    request.onloadend = () => {
      clearTimeout(watchdog);
      const { status, responseText } = request;
      if (status === 0) reject(new Error('The connection was lost'));
      else resolve(new Response(responseText || null, { status }));
    };
    request.open(method, address);
    request.send(body as FormData);
  });
}

/** A client for calls that carry a file. It reports the share that has gone, and gives up on a stalled line. */
export const uploadingClient = (baseUrl: string, report: (share: number) => void): Client =>
  createClient({ baseUrl, send: (address, request) => send(address, request, report) });
