import { HIRING_ROLES, ROLES } from '../plain';
import type { Access } from './endpoint';

export const anyone = { level: 'public' } as const satisfies Access;
export const anyoneOrMember = { level: 'optional' } as const satisfies Access;
export const signedIn = { level: 'user' } as const satisfies Access;
/** For the little that is left to a member who has yet to meet their company's rules for signing in. */
export const signedInOrOwing = { level: 'user', whileOwing: true } as const satisfies Access;
export const members = { level: 'member', roles: ROLES, scope: 'company' } as const satisfies Access;
export const admins = { level: 'member', roles: ['admin'], scope: 'company' } as const satisfies Access;
/** For what concerns a person's own account, or who can get in: no API key may do it. */
export const membersInPerson = { ...members, inPerson: true } as const satisfies Access;
export const adminsInPerson = { ...admins, inPerson: true } as const satisfies Access;
export const assignedMembers = { level: 'member', roles: ROLES, scope: 'assigned' } as const satisfies Access;
export const hiringTeam = {
  level: 'member',
  roles: HIRING_ROLES,
  scope: 'assigned',
} as const satisfies Access;
/** For what belongs to no job. */
export const wholeHiringTeam = {
  level: 'member',
  roles: HIRING_ROLES,
  scope: 'company',
} as const satisfies Access;
/** Those who reach every job, for work that crosses them. */
export const recruiters = {
  level: 'member',
  roles: ['admin', 'recruiter'],
  scope: 'company',
} as const satisfies Access;
