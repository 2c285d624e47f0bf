import { connect } from 'node:net';
import type { Settings } from '@muster/server/runtime/settings';
import { LOOPBACK } from '../../bin/lib/ports.js';
import type { Program } from '../programs/program';

export type Environment = Partial<Record<keyof Settings, string>>;

/** What an instance keeps for a server from one start to the next. */
export interface ServerHome {
  /** The server's own folder, which is also its working directory. */
  folder: string;
  /** A free port, the same as last time if possible. */
  port(purpose: string): Promise<number>;
  /** Letters and digits, generated on first use. */
  secret(purpose: string): string;
}

interface ServerPlan {
  /** Visible to every user of the machine, so never a secret. */
  args: string[];
  env?: Record<string, string>;
  /** How the Nest processes reach the server. */
  settings: Environment;
  /** Polled after the start; does any first set-up on the way. */
  isReady(): Promise<boolean>;
}

/** A server that Muster runs itself, unless `setting` names one of the user's own. */
export interface LocalServer {
  name: string;
  setting: keyof Settings;
  program: Program;
  plan(home: ServerHome): Promise<ServerPlan>;
}

export function acceptsConnections(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, LOOPBACK, () => {
      socket.destroy();
      resolve(true);
    });
    socket.once('error', () => resolve(false));
  });
}

export function answersOk(url: string): Promise<boolean> {
  return fetch(url, { signal: AbortSignal.timeout(2000) }).then(
    ({ ok }) => ok,
    () => false,
  );
}
