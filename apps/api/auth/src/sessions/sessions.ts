import { createHash, randomBytes } from 'node:crypto';
import { LIMITS, type SessionCookie } from '@muster/contracts';
import { Refusal, SessionCache, Signer } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { sessionCollection, type SessionRecord } from './session';

const TOKEN_LIFETIME_MS = 60 * 60_000;
/** Other tabs may still be sending the cookie that a renewal has just replaced. */
const GRACE_MS = 30_000;

const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');

function freshSecret(): {
  secret: string;
  fields: Pick<SessionRecord, 'secretHash' | 'renewedAt' | 'expiresAt'>;
} {
  const secret = randomBytes(32).toString('base64url');
  const expiresAt = new Date(Date.now() + LIMITS.sessionDays * 24 * 60 * 60_000);
  return { secret, fields: { secretHash: hashOf(secret), renewedAt: new Date(), expiresAt } };
}

@Injectable()
export class Sessions {
  constructor(
    @InjectModel(sessionCollection.name) private readonly sessions: Model<SessionRecord>,
    private readonly signer: Signer,
    private readonly cache: SessionCache,
  ) {}

  /** Returns the session's first token. */
  async begin(userId: string, cookie: SessionCookie): Promise<string> {
    const { secret, fields } = freshSecret();
    const session = await this.sessions.create({ userId, ...fields });
    cookie.replace(`${session._id}.${secret}`);
    return this.tokenFor(session);
  }

  async renew(cookie: SessionCookie): Promise<string> {
    const [_id = '', presented = ''] = (cookie.value ?? '').split('.');
    const presentedHash = hashOf(presented);
    const { secret, fields } = freshSecret();

    const rotated = await this.sessions.findOneAndUpdate(
      { _id, secretHash: presentedHash, expiresAt: { $gt: new Date() } },
      { ...fields, previousSecretHash: presentedHash },
    );
    if (rotated) {
      cookie.replace(`${_id}.${secret}`);
      return this.tokenFor(rotated);
    }

    const overtaken = await this.sessions.findOne({ _id, previousSecretHash: presentedHash });
    if (overtaken && Date.now() - overtaken.renewedAt.getTime() <= GRACE_MS) return this.tokenFor(overtaken);
    // A replaced cookie that turns up later has been copied, and either holder may be the thief.
    if (overtaken) await this.end(_id);
    throw new Refusal('UNAUTHENTICATED');
  }

  async end(sessionId: string): Promise<void> {
    await this.sessions.deleteOne({ _id: sessionId });
    await this.cache.invalidate([sessionId]);
  }

  async userOf(sessionId: string): Promise<string | undefined> {
    return (await this.sessions.findOne({ _id: sessionId, expiresAt: { $gt: new Date() } }).lean())?.userId;
  }

  /** Makes a change of company or role hold from the user's next request. */
  async refreshAccessOf(userId: string): Promise<void> {
    await this.cache.invalidate(await this.sessions.distinct('_id', { userId }));
  }

  private tokenFor({ _id, userId }: SessionRecord): string {
    return this.signer.sign('session', { user: { id: userId }, sid: _id }, Date.now() + TOKEN_LIFETIME_MS);
  }
}
