// For other tools that run a Muster of their own.
export { freePort, LOOPBACK } from '../../bin/lib/ports.js';
export { latestMail } from '../demo/test-inbox';
export { Random } from '../seed/random';
export type { Environment } from '../servers/server';
export { Stack } from '../stack/stack';
export { waitUntil } from '../system/waiting';
export { muster } from './command';
export { cleanUp, eventually, launch, type Launch } from './launch';
export { startSmtp, type SmtpServer } from './mail-servers';
