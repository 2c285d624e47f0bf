import { totalmem } from 'node:os';
import path from 'node:path';
import { LOOPBACK } from '../../bin/lib/ports.js';
import { writePrivate } from '../system/files';
import { prepareReplicaSet, REPLICA_SET, USER } from './replica-set';
import { acceptsConnections, type LocalServer } from './server';

/** MongoDB's default, half the memory, suits a machine that runs nothing else. */
const cacheGigabytes = (): number => Math.min(4, Math.max(0.25, totalmem() / 2 ** 30 / 8));

export const mongodb: LocalServer = {
  name: 'mongodb',
  setting: 'MONGODB_URL',
  program: {
    title: 'MongoDB',
    commands: ['mongod'],
    versionArgs: ['--version'],
    oldest: '7.0',
    // conda-forge's 8.x are debug builds, several times slower.
    conda: 'mongodb=7.0.34',
  },

  async plan({ folder, port, secret }) {
    const clientPort = await port('client');
    const host = `${LOOPBACK}:${clientPort}`;
    const password = secret('password');
    // A replica set asks for passwords only if its members share a key.
    const keyFile = path.join(folder, 'member.key');
    writePrivate(keyFile, secret('memberKey'));

    return {
      args: [
        ...['--dbpath', folder, '--bind_ip', LOOPBACK, '--port', String(clientPort), '--nounixsocket'],
        ...['--replSet', REPLICA_SET, '--keyFile', keyFile, '--oplogSize', '512'],
        ...['--wiredTigerCacheSizeGB', cacheGigabytes().toFixed(2), '--quiet'],
        // Or it waits 15 s for other members to take over.
        ...['--setParameter', 'shutdownTimeoutMillisForSignaledShutdown=0'],
        // A service killed inside a transaction blocks its records until then, by default for a minute or more.
        ...['--setParameter', 'transactionLifetimeLimitSeconds=15'],
        ...['--setParameter', 'diagnosticDataCollectionEnabled=false'],
      ],
      settings: {
        MONGODB_URL: `mongodb://${USER}:${password}@${host}/?replicaSet=${REPLICA_SET}&authSource=admin`,
        WATCHED_DISK: folder,
      },
      isReady: async () => (await acceptsConnections(clientPort)) && prepareReplicaSet(host, password),
    };
  },
};
