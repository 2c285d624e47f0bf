import { z } from 'zod';
import { internalCall } from '../core/endpoint';
import { applicantRow } from './schemas';

export const countApplicants = internalCall({
  id: 'applicants.countApplicants',
  input: z.object({}),
  output: z.int(),
});

export const findApplicant = internalCall({
  id: 'applicants.findApplicant',
  input: z.object({ applicantId: z.string() }),
  output: applicantRow.nullable(),
});
