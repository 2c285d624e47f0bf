import { randomBytes } from 'node:crypto';
import { FileStore } from '@muster/server/storage';
import type { Environment } from '../servers/server';
import { placeOf } from './connection-faults';
import { fault, ok, type Verdict } from './finding';

export async function checkS3(url: string, { S3_REGION = '' }: Environment): Promise<Verdict[]> {
  // The store that the services use, which finds its settings there.
  Object.assign(process.env, { S3_URL: url, S3_REGION });
  const files = new FileStore();
  try {
    const content = randomBytes(64);
    const { key } = await files.put({
      folder: 'scratch',
      name: 'doctor',
      contentType: 'application/octet-stream',
      content,
    });
    const isSame = content.equals(await files.read(key));
    await files.keysOlderThan('scratch', new Date());
    await files.remove(key);
    const place = `${placeOf(url)}${new URL(url).pathname}`;
    return [
      isSame
        ? ok(`Wrote, read, listed and deleted a file at ${place}`)
        : fault(
            `${place} gave back other bytes than it was sent`,
            'Check that S3_URL names an S3 server, and that no proxy changes its answers.',
          ),
    ];
  } finally {
    files.onApplicationShutdown();
  }
}
