import type { Access, Caller } from '@muster/contracts';
import { Refusal } from '@muster/server/runtime';

/** Throws unless the caller may use an endpoint with this access rule. */
export function admit(access: Access, caller: Caller | undefined, params: Record<string, string>): void {
  if (access.level === 'public' || access.level === 'optional') return;
  if (!caller) throw new Refusal('UNAUTHENTICATED');
  if (access.level === 'user') return;

  if ('companyId' in params && params.companyId !== caller.companyId) throw new Refusal('COMPANY_NOT_FOUND');
  if (!caller.companyId || !caller.role) throw new Refusal('COMPANY_REQUIRED');
  if (!access.roles.includes(caller.role)) throw new Refusal('FORBIDDEN');
}
