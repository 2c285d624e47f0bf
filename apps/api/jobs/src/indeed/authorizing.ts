import { createHash, randomBytes } from 'node:crypto';
import { bareState } from '@muster/contracts';
import { newId, Transactions } from '@muster/server/database';
import { currentCompanyId, derivedToken, digestOf, found, seal } from '@muster/server/runtime';
import { MINUTE_MS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Credentials } from '../providers/credentials';
import { ProviderError } from '../providers/provider-error';
import { attemptCollection, type AttemptRecord, type Grant } from './connection';
import { Connections } from './connections';
import { authorizeUrl, identityClaims, redirectUrl, type Tokens } from './protocol';
import { Refreshing } from './refreshing';
import { appOf, requestTokens } from './tokens';

const ATTEMPT_MS = 15 * MINUTE_MS;

const verifierOf = (state: string): string => derivedToken(`indeed-pkce:${state}`);

/** The token came straight from Indeed and only labels the connection, so its signature is not checked. */
function identityIn({ id_token }: Tokens, employerId?: string): Pick<Grant, 'email' | 'employerName'> {
  try {
    const claims = Buffer.from(id_token?.split('.')[1] ?? '', 'base64url').toString();
    const { email, employers } = identityClaims.parse(JSON.parse(claims));
    const chosen = employers.filter(({ id }) => id === (employerId ?? id));
    return { ...(email && { email }), ...(chosen.length === 1 && { employerName: chosen[0]?.name }) };
  } catch {
    return {};
  }
}

/** The way to Indeed's consent page and back. */
@Injectable()
export class Authorizing {
  constructor(
    @InjectModel(attemptCollection.name) private readonly attempts: Model<AttemptRecord>,
    private readonly connections: Connections,
    private readonly refreshing: Refreshing,
    private readonly credentials: Credentials,
    private readonly transactions: Transactions,
  ) {}

  async begin(userId: string): Promise<string> {
    const app = await appOf(this.credentials);
    const state = randomBytes(12).toString('hex');
    await this.attempts.create({
      _id: digestOf(state),
      userId,
      expiresAt: new Date(Date.now() + ATTEMPT_MS),
    });
    return authorizeUrl(app.id, state, createHash('sha256').update(verifierOf(state)).digest('base64url'));
  }

  async complete(
    userId: string,
    returned: { code: string; state: string; employer?: string },
  ): Promise<void> {
    const { code, employer } = returned;
    const app = await appOf(this.credentials);
    const state = bareState(returned.state);
    const attempt = { _id: digestOf(state), userId, expiresAt: { $gt: new Date() } };
    found(await this.attempts.findOneAndDelete(attempt).lean(), 'INDEED_STATE_INVALID');

    const tokens = await requestTokens(app, {
      grant_type: 'authorization_code',
      code,
      redirect_uri: redirectUrl(),
      code_verifier: verifierOf(state),
      ...(employer && { employer }),
    });
    if (!tokens.refresh_token)
      throw new ProviderError(
        'refused',
        'Indeed gave no refresh token. Connect again, and allow offline access',
      );
    const grant: Grant = {
      id: newId(),
      ...(employer && { employerId: employer }),
      ...identityIn(tokens, employer),
      sealedAccessToken: seal(tokens.access_token, currentCompanyId()),
      sealedRefreshToken: seal(tokens.refresh_token, currentCompanyId()),
      expiresAt: new Date(Date.now() + tokens.expires_in * 1000),
    };
    await this.transactions.run(async () => {
      await this.connections.change({ grant });
      await this.refreshing.planNext(grant.id);
    });
  }
}
