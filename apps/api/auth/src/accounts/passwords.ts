import { randomUUID } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';

// The library's defaults are Argon2id at OWASP's minimum: 19 MiB, two passes.
// Keyboards differ in how they compose accents, hence the normalising.
export const hashPassword = (password: string): Promise<string> => hash(password.normalize('NFKC'));

const decoyHash = hashPassword(randomUUID());

/** Takes as long for an unknown account as for a known one. */
export async function passwordMatches(password: string, storedHash: string | undefined): Promise<boolean> {
  return verify(storedHash ?? (await decoyHash), password.normalize('NFKC'));
}
