import { z } from 'zod';
import { admins, adminsInPerson, anyone, hiringTeam, membersInPerson } from '../core/access';
import { acknowledgement, data, paged, pageQuery } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { blankable, emailAddress, pathId, tokenParams } from '../core/fields';
import { AUDIT_ACTIONS } from '../plain';
import { login } from './session-endpoints';
import { auditEntry, colleague, invitation, role, teamMember } from './team';
import { newAccount, password, secondStepCode, signedInUser } from './user';

const memberParams = z.object({ userId: pathId });
const invitationParams = z.object({ invitationId: pathId });
const invitationMails = { counter: 'invitations', requests: 200, perMinutes: 60 };
const moment = z.iso.datetime({ offset: true });

export const listMembers = endpoint({
  id: 'auth.listMembers',
  method: 'GET',
  path: '/team/members',
  summary: 'The team, in the order of joining',
  access: admins,
  query: pageQuery,
  output: paged(teamMember),
});

export const listColleagues = endpoint({
  id: 'auth.listColleagues',
  method: 'GET',
  path: '/team/colleagues',
  summary: 'Everyone’s name and role, to choose a hiring team from',
  access: hiringTeam,
  output: data(z.array(colleague)),
});

export const changeRole = endpoint({
  id: 'auth.changeRole',
  method: 'PUT',
  path: '/team/members/:userId',
  summary: 'Give a member another role, from their next request',
  access: adminsInPerson,
  params: memberParams,
  body: z.object({ role }),
  output: data(teamMember),
});

export const removeMember = endpoint({
  id: 'auth.removeMember',
  method: 'DELETE',
  path: '/team/members/:userId',
  summary: 'Remove a member and sign them out. What they did keeps their name',
  access: adminsInPerson,
  params: memberParams,
  output: acknowledgement,
});

export const leave = endpoint({
  id: 'auth.leave',
  method: 'POST',
  path: '/team/leave',
  summary: 'Leave the company, keeping one’s account',
  access: membersInPerson,
  output: acknowledgement,
});

export const listInvitations = endpoint({
  id: 'auth.listInvitations',
  method: 'GET',
  path: '/team/invitations',
  summary: 'Invitations that have not been accepted, expired ones included',
  access: adminsInPerson,
  query: pageQuery,
  output: paged(invitation),
});

export const invite = endpoint({
  id: 'auth.invite',
  method: 'POST',
  path: '/team/invitations',
  summary: 'Invite someone by mail. The link is `/invitation/{token}`',
  access: adminsInPerson,
  rateLimit: invitationMails,
  body: z.object({ email: emailAddress(), role }),
  status: 201,
  output: data(invitation),
});

export const resendInvitation = endpoint({
  id: 'auth.resendInvitation',
  method: 'POST',
  path: '/team/invitations/:invitationId/resend',
  summary: 'Mail a new link, which ends the one before',
  access: adminsInPerson,
  rateLimit: invitationMails,
  params: invitationParams,
  output: data(invitation),
});

export const revokeInvitation = endpoint({
  id: 'auth.revokeInvitation',
  method: 'DELETE',
  path: '/team/invitations/:invitationId',
  summary: 'Withdraw an invitation',
  access: adminsInPerson,
  params: invitationParams,
  output: acknowledgement,
});

export const getInvitation = endpoint({
  id: 'auth.getInvitation',
  method: 'GET',
  path: '/auth/invitation/:token',
  summary: 'What an invitation’s link is for',
  access: anyone,
  params: tokenParams,
  output: data(
    invitation.pick({ email: true, role: true, invitedBy: true }).extend({
      companyName: z.string(),
      hasAccount: z.boolean().describe('Whether to join with `/sign-in` rather than `/register`'),
    }),
  ),
});

export const joinAsNewUser = endpoint({
  id: 'auth.joinAsNewUser',
  method: 'POST',
  path: '/auth/invitation/:token/register',
  summary: 'Accept an invitation by creating an account, and sign in. It works while sign-up is closed',
  access: anyone,
  rateLimit: login.rateLimit,
  sessionCookie: true,
  params: tokenParams,
  body: newAccount,
  status: 201,
  output: signedInUser,
});

export const joinWithAccount = endpoint({
  id: 'auth.joinWithAccount',
  method: 'POST',
  path: '/auth/invitation/:token/sign-in',
  summary: 'Accept an invitation with an account that has no company, and sign in',
  access: anyone,
  rateLimit: login.rateLimit,
  sessionCookie: true,
  params: tokenParams,
  body: z.object({ password, code: secondStepCode }),
  output: signedInUser,
});

export const listAuditLog = endpoint({
  id: 'auth.listAuditLog',
  method: 'GET',
  path: '/audit-log',
  summary: 'Sign-ins and changes to the team and the settings, newest first',
  access: admins,
  query: pageQuery.extend({
    action: blankable(z.enum(AUDIT_ACTIONS)),
    actorId: blankable(pathId),
    from: blankable(moment),
    to: blankable(moment.describe('Not included')),
  }),
  output: paged(auditEntry),
});
