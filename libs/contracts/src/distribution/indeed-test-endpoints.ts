import { z } from 'zod';
import { recruiters } from '../core/access';
import { endpoint } from '../core/endpoint';
import { instant, pathId, requiredText, timeZone } from '../core/fields';
import { validation } from './indeed-validation';

const rateLimit = { counter: 'tests', requests: 300, perMinutes: 10 };

const jsonOrItsText = (message: string): z.ZodType<string | object, string | object> =>
  z.union([z.string(), z.array(z.unknown()), z.record(z.string(), z.unknown())], message);

export const validateXml = endpoint({
  id: 'jobs.validateIndeedXml',
  method: 'POST',
  path: '/indeed/validate-xml',
  summary:
    'Check a feed of at most 25 MB against Indeed’s rules. It may also be sent bare, as `application/xml`',
  access: recruiters,
  rateLimit,
  raw: {},
  body: z.object({ xmlContent: z.string('xmlContent must be the feed’s text') }),
  output: z.object({ validation }),
});

export const validateQuestions = endpoint({
  id: 'jobs.validateIndeedQuestions',
  method: 'POST',
  path: '/indeed/validate-questions',
  summary: 'Check a screener questions document against Indeed’s rules',
  access: recruiters,
  rateLimit,
  raw: {},
  body: z.object({ questionsJson: jsonOrItsText('questionsJson must be the document, or its text') }),
  output: z.object({ validation }),
});

export const draftApplication = endpoint({
  id: 'jobs.draftIndeedApplication',
  method: 'GET',
  path: '/indeed/test-application/:jobId',
  summary: 'A test application that fits a job, and the company’s own delivery address',
  access: recruiters,
  params: z.object({ jobId: pathId }),
  output: z.object({ postUrl: z.string(), applicationData: z.record(z.string(), z.unknown()) }),
});

const failure = z.enum(['unknown-host', 'unreachable', 'certificate', 'timeout', 'too-large', 'redirect']);

const exchange = z.object({
  status: z.int().optional().describe('Of the answer, if one came'),
  failure: failure.optional().describe('Why none came'),
  responseTime: z.int().describe('In milliseconds'),
});

export const sendApplication = endpoint({
  id: 'jobs.sendIndeedApplication',
  method: 'POST',
  path: '/indeed/test-application',
  summary: 'Mark an application as a test, sign it and post it as Indeed would',
  access: recruiters,
  rateLimit,
  raw: {},
  slow: true,
  body: z.object({
    postUrl: requiredText(2000, 'Please provide a POST URL to test application delivery'),
    applicationData: jsonOrItsText('applicationData must be the application, or its text'),
  }),
  output: z.object({
    result: exchange.extend({
      delivered: z.boolean().describe('The answer was 2xx'),
      response: z.string().describe('The start of the answer, or why none came'),
      signature: z.string(),
      signedWith: z
        .enum(['company', 'test'])
        .describe('The company’s own secret, or one that only Muster accepts'),
      isOwnAddress: z.boolean(),
      conversions: z
        .array(z.object({ from: z.string(), to: z.string() }))
        .describe('Fields moved to Indeed’s names'),
    }),
  }),
});

export const generateSignature = endpoint({
  id: 'jobs.generateIndeedSignature',
  method: 'POST',
  path: '/indeed/generate-signature',
  summary: 'The `X-Indeed-Signature` of a payload under a given secret',
  access: recruiters,
  body: z.object({
    payload: jsonOrItsText('payload must be a text or JSON').describe(
      'A text is signed as it is, JSON without spaces',
    ),
    secret: z.string('secret is required').min(1, 'secret is required').max(2000),
  }),
  output: z.object({ signature: z.string(), header: z.string(), algorithm: z.string(), bytes: z.int() }),
});

const standing = z.enum(['healthy', 'warning', 'error']);

export const healthCheck = endpoint({
  id: 'jobs.checkIndeedHealth',
  method: 'GET',
  path: '/indeed/health-check',
  summary: 'Fetch the feed, probe the delivery address, and count today’s deliveries',
  access: recruiters,
  rateLimit,
  slow: true,
  query: z.object({ timeZone: timeZone.default('UTC').describe('Where today is reckoned') }),
  output: z.object({
    healthCheck: z.object({
      xmlFeedStatus: standing,
      postUrlStatus: standing.describe('`warning` if it answers, but Indeed could not use it'),
      sslCertificateStatus: z.enum(['valid', 'expiring', 'invalid', 'unreachable', 'not-https']),
      averageResponseTime: z
        .int()
        .nullable()
        .describe('In milliseconds, of Indeed’s requests in the last 7 days'),
      totalApplicationsToday: z.int().describe('Taken and failed. One that is resent once taken counts once'),
      failedApplicationsToday: z.int(),
      lastApplicationReceived: instant.nullable(),
      failuresToday: z.array(
        z.object({ code: z.string(), status: z.int(), message: z.string(), count: z.int() }),
      ),
      feed: exchange.extend({ validation: validation.optional() }),
      delivery: exchange.extend({ hasCredentials: z.boolean() }),
      certificate: z.object({ expiresAt: instant.optional(), problem: z.string().optional() }),
      origin: z.string().describe('Where Muster tells Indeed that it is'),
      isLocal: z.boolean().describe('Indeed cannot reach `origin`'),
      checkedAt: instant,
    }),
  }),
});
