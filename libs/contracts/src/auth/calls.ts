import { z } from 'zod';
import { internalCall } from '../core/endpoint';
import { id } from '../core/fields';
import { ROLES } from '../plain';
import { company, user } from './schemas';

export const resolveSession = internalCall({
  id: 'auth.resolveSession',
  input: z.object({ sessionId: id }),
  output: z
    .object({ userId: id, sessionId: id, companyId: id.nullable(), role: z.enum(ROLES).nullable() })
    .nullable(),
});

/** The company of the current request or event. */
export const currentCompany = internalCall({
  id: 'auth.currentCompany',
  input: z.object({}),
  output: company,
});

export const findMember = internalCall({
  id: 'auth.findMember',
  input: z.object({ userId: id }),
  output: user.nullable(),
});
