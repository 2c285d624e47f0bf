import { admitsKeys, type Access, type Caller } from '@muster/contracts';
import { Refusal } from '@muster/server/runtime';

/** Throws unless the caller may use an endpoint with this access rule. */
export function admit(access: Access, caller: Caller | undefined, params: Record<string, string>): void {
  if (caller?.owes && !(access.level === 'user' && access.whileOwing))
    throw new Refusal(caller.owes === 'two-step' ? 'TWO_STEP_ENROLMENT_REQUIRED' : 'SSO_REQUIRED');
  if (access.level === 'public' || access.level === 'optional') return;
  if (!caller) throw new Refusal('UNAUTHENTICATED');
  if (caller.apiKey && !admitsKeys(access)) throw new Refusal('API_KEY_NOT_ALLOWED');
  if (access.level === 'user') return;

  if ('companyId' in params && params.companyId !== caller.companyId) throw new Refusal('COMPANY_NOT_FOUND');
  if (!caller.companyId || !caller.role) throw new Refusal('COMPANY_REQUIRED');
  if (!access.roles.includes(caller.role)) throw new Refusal('FORBIDDEN');
}
