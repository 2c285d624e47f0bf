import { z } from 'zod';
import { internalCall } from '../core/endpoint';
import { applicantRow } from './schemas';

export const findApplicant = internalCall({
  id: 'applicants.findApplicant',
  input: z.object({ applicantId: z.string() }),
  output: applicantRow.nullable(),
});
