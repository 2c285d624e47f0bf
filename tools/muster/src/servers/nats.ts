import path from 'node:path';
import { LOOPBACK } from '../../bin/lib/ports.js';
import { writePrivate } from '../system/files';
import { acceptsConnections, type LocalServer } from './server';

export const nats: LocalServer = {
  name: 'nats',
  setting: 'NATS_URL',
  program: {
    title: 'NATS',
    commands: ['nats-server'],
    versionArgs: ['--version'],
    oldest: '2.9',
    conda: 'nats-server=2',
    debian: 'nats-server',
  },

  async plan({ folder, port, secret }) {
    const clientPort = await port('client');
    const password = secret('password');
    const configuration = path.join(folder, 'nats.conf');
    // On a busy machine, a process that is starting misses the default of two seconds to sign in.
    writePrivate(
      configuration,
      `max_payload: 8MB\nauthorization { user: muster, password: "${password}", timeout: 30 }\n`,
    );

    return {
      args: ['-c', configuration, '-a', LOOPBACK, '-p', String(clientPort), '-js', '-sd', folder],
      settings: { NATS_URL: `nats://muster:${password}@${LOOPBACK}:${clientPort}` },
      isReady: () => acceptsConnections(clientPort),
    };
  },
};
