// For other tools that run a Muster of their own.
export { latestMail } from '../demo/test-inbox';
export { Random } from '../seed/random';
export { muster } from './command';
export { cleanUp, eventually, launch, type Launch } from './launch';
export { startSmtp, type SmtpServer } from './mail-servers';
