import { z } from 'zod';
import { callProvider } from '../providers/call-provider';
import type { Credentials, Pair } from '../providers/credentials';
import { ProviderError } from '../providers/provider-error';
import { tokenAnswer, tokenUrl, type Tokens } from './protocol';

/** Indeed knows the app, but not the code or the refresh token. */
export class DeadGrant extends ProviderError {}

const refusal = z.object({ error: z.string(), error_description: z.string().nullish() });

export async function appOf(credentials: Credentials): Promise<Pair> {
  const app = await credentials.of('indeed');
  if (app) return app;
  throw new ProviderError(
    'not-configured',
    'Indeed is not configured. Enter its app credentials in Settings, or set INDEED_CLIENT_ID and INDEED_CLIENT_SECRET',
  );
}

export async function requestTokens(app: Pair, grant: Record<string, string>): Promise<Tokens> {
  const { status, body } = await callProvider('Indeed', tokenUrl(), {
    method: 'POST',
    headers: { accept: 'application/json' },
    body: new URLSearchParams({ ...grant, client_id: app.id, client_secret: app.secret }),
  });
  const tokens = tokenAnswer.safeParse(body).data;
  if (status < 300 && tokens) return tokens;

  const said = refusal.safeParse(body).data;
  if (!said && status !== 401)
    throw new ProviderError('unreachable', `Indeed answered ${status} without a token`);
  const reason = said?.error_description ?? said?.error ?? status;
  if (said?.error === 'invalid_grant')
    throw new DeadGrant('refused', `Indeed refused the authorization: ${reason}`);
  throw new ProviderError('credentials', `Indeed refused the app’s credentials: ${reason}`);
}
