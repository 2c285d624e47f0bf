import { createCipheriv, createDecipheriv, createHash, createHmac, randomBytes } from 'node:crypto';
import { settings } from './settings';

const CIPHER = 'aes-256-gcm';
const FORMAT = 'v1';

/** For a random token that is looked up but never needed again. Not for passwords. */
export const digestOf = (token: string): string => createHash('sha256').update(token).digest('hex');

/**
 * A token of which only the digest is stored, yet which can be made again, as for each attempt at a mail:
 * it follows from its name and a key that is not in the database.
 */
export const derivedToken = (name: string): string =>
  createHmac('sha256', settings().TOKEN_SECRET).update(`token:${name}`).digest('hex');

function encryptionKey(): Buffer {
  const { ENCRYPTION_KEY, TOKEN_SECRET } = settings();
  return createHmac('sha256', ENCRYPTION_KEY ?? TOKEN_SECRET)
    .update('encryption')
    .digest();
}

/** For a secret that must be stored and used later. It opens only for the record that it was sealed for. */
export function seal(secret: string, recordId: string, key: Buffer = encryptionKey()): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, key, nonce).setAAD(Buffer.from(recordId));
  const text = Buffer.concat([cipher.update(secret), cipher.final()]);
  return [FORMAT, ...[nonce, cipher.getAuthTag(), text].map((part) => part.toString('base64url'))].join('.');
}

export function unseal(sealed: string, recordId: string, key: Buffer = encryptionKey()): string {
  const part = (index: number): Buffer => Buffer.from(sealed.split('.')[index] ?? '', 'base64url');
  try {
    const decipher = createDecipheriv(CIPHER, key, part(1), { authTagLength: 16 });
    decipher.setAAD(Buffer.from(recordId)).setAuthTag(part(2));
    return Buffer.concat([decipher.update(part(3)), decipher.final()]).toString();
  } catch {
    throw new Error(
      'A stored secret does not open. Has ENCRYPTION_KEY, or TOKEN_SECRET without it, changed?',
    );
  }
}
