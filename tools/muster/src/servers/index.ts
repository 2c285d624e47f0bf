import { mail } from './mail';
import { mongodb } from './mongodb';
import { nats } from './nats';
import { redis } from './redis';
import { s3 } from './s3';
import type { LocalServer } from './server';

export const SERVERS: readonly LocalServer[] = [mongodb, nats, redis, s3, mail];
