import { z } from 'zod';
import { assignedMembers } from '../core/access';
import { data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { applicantParams } from '../core/fields';
import { aiEvaluation } from './evaluation';
import { applicant } from './schemas';

export const anonymous = endpoint({
  id: 'applicants.anonymous',
  method: 'GET',
  path: '/applicants/:id/anonymous',
  summary: 'An applicant’s resume and evaluation, without who they are',
  access: assignedMembers,
  params: applicantParams,
  output: data(
    z.object({
      text: z.string().describe('As long as `resume.text`, with █ over each hidden character'),
      aiEvaluation: aiEvaluation.optional(),
      coverLetter: z.string(),
      screeningAnswers: applicant.shape.screeningAnswers,
    }),
  ),
});
