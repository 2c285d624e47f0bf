import path from 'node:path';
import { LOOPBACK } from '../../bin/lib/ports.js';
import { writePrivate } from '../system/files';
import { acceptsConnections, type LocalServer } from './server';

export const redis: LocalServer = {
  name: 'redis',
  setting: 'REDIS_URL',
  program: {
    title: 'Valkey',
    commands: ['valkey-server', 'redis-server'],
    versionArgs: ['--version'],
    oldest: '6.2',
    conda: 'valkey-server=9.1.0',
  },

  async plan({ folder, port, secret }) {
    const clientPort = await port('client');
    const password = secret('password');
    const configuration = path.join(folder, 'redis.conf');
    const lines = [
      `bind ${LOOPBACK}`,
      `port ${clientPort}`,
      `requirepass ${password}`,
      'appendonly yes',
      'save ""',
      // BullMQ breaks if keys are evicted.
      'maxmemory-policy noeviction',
    ];
    writePrivate(configuration, `${lines.join('\n')}\n`);

    return {
      args: [configuration],
      settings: { REDIS_URL: `redis://:${password}@${LOOPBACK}:${clientPort}` },
      isReady: () => acceptsConnections(clientPort),
    };
  },
};
