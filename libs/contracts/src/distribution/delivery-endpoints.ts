import { z } from 'zod';
import { anyone } from '../core/access';
import { acknowledgement } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { pathId } from '../core/fields';
import { checkDeliveryAddress } from '../jobs/calls';

// A board sends for every company from a few addresses.
const rateLimit = { counter: 'requests from boards', requests: 3000, perMinutes: 10 };

const boardQuestion = z.object({
  id: z.string(),
  type: z.string(),
  question: z.string(),
  required: z.boolean(),
  options: z.array(z.object({ value: z.string(), label: z.string() })).optional(),
  format: z.string().optional(),
  limit: z.int().optional(),
});

const questionList = z.object({ questions: z.array(boardQuestion) });

const delivered = z.looseObject({}).describe('The board’s application, of at most 25 MB');

export const indeedQuestions = endpoint({
  id: 'jobs.indeedQuestions',
  method: 'GET',
  path: '/indeed/questions/:jobId',
  summary: 'A published job’s screener questions, as Indeed Apply reads them',
  access: anyone,
  rateLimit,
  params: z.object({ jobId: pathId }),
  bare: true,
  output: z.object({
    schemaVersion: z.string(),
    screenerQuestions: questionList,
    demographicQuestions: questionList.optional(),
  }),
});

export const indeedDelivery = endpoint({
  id: 'jobs.indeedDelivery',
  method: 'POST',
  path: '/indeed/applications/:token',
  summary: 'Take an application from Indeed Apply, signed in `X-Indeed-Signature`',
  access: anyone,
  rateLimit,
  params: z.object({ token: pathId }),
  raw: { signature: 'x-indeed-signature', admission: checkDeliveryAddress },
  body: delivered,
  output: acknowledgement,
});

const webhookParams = z.object({ token: pathId, jobId: pathId });

export const jobTargetQuestions = endpoint({
  id: 'jobs.jobTargetQuestions',
  method: 'GET',
  path: '/jobtarget/webhooks/:token/:jobId/questionnaire',
  summary: 'A published job’s questions, as JobTarget reads them',
  access: anyone,
  rateLimit,
  params: webhookParams,
  bare: true,
  output: questionList,
});

// Which method JobTarget uses is unconfirmed.
export const jobTargetQuestionsByPost = endpoint({ ...jobTargetQuestions, method: 'POST' });

export const jobTargetDelivery = endpoint({
  id: 'jobs.jobTargetDelivery',
  method: 'POST',
  path: '/jobtarget/webhooks/:token/:jobId/applications',
  summary: 'Take an application from JobTarget. The address is the secret',
  access: anyone,
  rateLimit,
  params: webhookParams,
  raw: { admission: checkDeliveryAddress },
  body: delivered,
  output: acknowledgement,
});
