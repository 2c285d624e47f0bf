import { createServer } from 'node:net';
import { codeOf } from './terminal.js';

export const LOOPBACK = '127.0.0.1';

/**
 * Why a port cannot be listened on, as a code such as `EADDRINUSE`; nothing if it can.
 * @param {number} port
 * @param {string} host
 * @returns {Promise<unknown>}
 */
export function listenFault(port, host) {
  return new Promise((resolve) => {
    const server = createServer((socket) => socket.destroy());
    server.once('error', (error) => resolve(codeOf(error) ?? error.message));
    server.listen(port, host, () => server.close(() => resolve(undefined)));
  });
}

/**
 * A free port on loopback. It lies below the range that the system lends to outgoing connections, so that it is
 * likely to be free next time too.
 * @param {{ preferred?: number, avoid?: number[] }} [options]
 */
export async function freePort({ preferred, avoid = [] } = {}) {
  const random = () => 20_000 + Math.floor(Math.random() * 12_000);
  for (let port = preferred ?? random(), tries = 0; tries < 1000; port = random(), tries++) {
    if (!avoid.includes(port) && !(await listenFault(port, LOOPBACK))) return port;
  }
  throw new Error(`No port can be opened on ${LOOPBACK}`);
}
