import { createHmac, createSecretKey, type KeyObject } from 'node:crypto';
import type { StoredFile } from '@muster/contracts';
import { Injectable } from '@nestjs/common';
import { JwtService } from '@nestjs/jwt';
import { settings } from './settings';

interface Claims {
  session: { user: { id: string }; sid: string };
  download: Pick<StoredFile, 'key' | 'name' | 'contentType'>;
  live: { sid: string };
  archive: { sid: string };
}

type Purpose = keyof Claims;

/** Signed tokens. Each purpose has its own key, so a download address can never pass as a sign-in. */
@Injectable()
export class Signer {
  private readonly keys = new Map<Purpose, KeyObject>();

  constructor(private readonly jwt: JwtService) {}

  sign<P extends Purpose>(purpose: P, claims: Claims[P], expiresAtMs: number): string {
    const payload: object = { ...claims, exp: Math.floor(expiresAtMs / 1000) };
    return this.jwt.sign(payload, { secret: this.keyFor(purpose), noTimestamp: true });
  }

  /** Undefined for a token that is malformed, forged or expired. */
  verify<P extends Purpose>(purpose: P, token: string): Claims[P] | undefined {
    try {
      return this.jwt.verify<Claims[P]>(token, { secret: this.keyFor(purpose), algorithms: ['HS256'] });
    } catch {
      return undefined;
    }
  }

  private keyFor(purpose: Purpose): KeyObject {
    const key =
      this.keys.get(purpose) ??
      createSecretKey(createHmac('sha256', settings().TOKEN_SECRET).update(purpose).digest());
    this.keys.set(purpose, key);
    return key;
  }
}
