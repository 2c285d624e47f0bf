import { z } from 'zod';
import { id, instant } from '../core/fields';
import { AUDIT_ACTIONS, ROLES } from '../plain';
import { user } from './user';

export const role = z.enum(ROLES);

export const teamMember = user
  .pick({ _id: true, firstName: true, lastName: true, email: true, title: true, avatar: true })
  .extend({ role, joinedAt: instant, hasTwoStep: z.boolean(), hasSsoLink: z.boolean() })
  .meta({ id: 'TeamMember' });
export type TeamMember = z.output<typeof teamMember>;

export const invitation = z
  .object({
    _id: id,
    email: z.string(),
    role,
    invitedBy: z.string().describe('Their name'),
    sentAt: instant,
    expiresAt: instant,
    link: z
      .string()
      .optional()
      .describe('Only while mail goes to a test inbox, since opening it proves the address'),
  })
  .meta({ id: 'Invitation' });
export type Invitation = z.output<typeof invitation>;

const auditValue = z.union([z.string(), z.number(), z.boolean(), z.null()]);

export const auditEntry = z
  .object({
    _id: id,
    at: instant,
    action: z.enum(AUDIT_ACTIONS),
    actor: z.object({ userId: id, name: z.string() }).describe('As they were called then'),
    apiKey: z.string().optional().describe('The name of the actor’s API key, if that did it'),
    subject: z.string().optional().describe('The name or address of whom or what it concerned'),
    changes: z.array(
      z.object({
        field: z.string().describe('A dotted path in the company, or `role` or `email`'),
        from: auditValue,
        to: auditValue,
      }),
    ),
    address: z.string().describe('The IP address, and empty for the operator’s commands'),
  })
  .meta({ id: 'AuditEntry' });
export type AuditEntry = z.output<typeof auditEntry>;

export const colleague = teamMember.pick({
  _id: true,
  firstName: true,
  lastName: true,
  avatar: true,
  role: true,
});
export type Colleague = z.output<typeof colleague>;
