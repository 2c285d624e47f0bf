import { ROLES } from '../plain';
import type { Access } from './endpoint';

export const anyone = { level: 'public' } as const satisfies Access;
export const anyoneOrMember = { level: 'optional' } as const satisfies Access;
export const signedIn = { level: 'user' } as const satisfies Access;
export const members = { level: 'member', roles: ROLES, scope: 'company' } as const satisfies Access;
export const recruiters = {
  level: 'member',
  roles: ['admin', 'recruiter'],
  scope: 'company',
} as const satisfies Access;
