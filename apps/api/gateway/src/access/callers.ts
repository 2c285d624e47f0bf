import { API_KEY_PREFIX, calls, type Access, type Caller } from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { digestOf, Refusal, SessionCache, Signer, withContext, type Reach } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';

export function tokenOf({ headers }: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? headers['x-auth-token']?.toString();
}

/** A token names only the user and the session. Company and role are looked up for each request. */
@Injectable()
export class Callers {
  constructor(
    private readonly signer: Signer,
    private readonly cache: SessionCache,
    private readonly rpc: Rpc,
  ) {}

  /** A token that no longer holds is refused even where none is needed, so that its client renews it. */
  async identify(request: FastifyRequest, { level }: Access): Promise<Caller | undefined> {
    const token = level === 'public' ? undefined : tokenOf(request);
    if (!token) return undefined;
    if (token.startsWith(API_KEY_PREFIX)) return this.ofKey(token);

    const claims = this.signer.verify('session', token);
    const caller = claims && (await this.ofSession(claims.sid));
    if (!caller) throw new Refusal('UNAUTHENTICATED');
    return caller;
  }

  /** Asked of the owners each time, so that a change of assignment holds at once. Undefined is the whole company. */
  async reachOf({ userId, companyId, role }: Caller, access: Access): Promise<Reach | undefined> {
    const isScoped =
      access.level === 'optional' || (access.level === 'member' && access.scope === 'assigned');
    if (!isScoped || !role || role === 'admin' || role === 'recruiter') return undefined;
    return withContext({ companyId }, async () => ({
      jobIds: role === 'hiring_manager' ? await this.rpc.ask(calls.jobs.assignedTo, { userId }) : [],
      applicantIds:
        role === 'interviewer' ? await this.rpc.ask(calls.interviews.intervieweesOf, { userId }) : [],
    }));
  }

  ofSession(sessionId: string): Promise<Caller | null> {
    return this.cache.read(sessionId, () => this.rpc.ask(calls.auth.resolveSession, { sessionId }));
  }

  private async ofKey(key: string): Promise<Caller> {
    const digest = digestOf(key);
    const caller = await this.cache.read(digest, () => this.rpc.ask(calls.auth.resolveApiKey, { digest }));
    if (!caller) throw new Refusal('UNAUTHENTICATED', { message: 'This API key is unknown or was revoked' });
    // Judged here, because the key may expire while it is cached.
    const expiresAt = caller.apiKey?.expiresAt;
    if (expiresAt && new Date(expiresAt) <= new Date())
      throw new Refusal('UNAUTHENTICATED', { message: `This API key expired at ${expiresAt}` });
    return caller;
  }
}
