import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Reply } from './protocol-server';

/** `lose` carries the call out and then drops the connection. `hang` never answers. */
export type JobTargetMishap = Reply | 'drop' | 'lose' | 'hang';

const filled = z.string().trim().min(1);
const webAddress = z.url({ protocol: /^https?$/ });
const amount = z
  .string()
  .regex(/^\d+(\.\d+)?$/)
  .optional();
const location = z.strictObject({
  city: filled,
  state: filled.optional(),
  country: filled,
  zip: filled.optional(),
});

const BODIES = {
  company: z.strictObject({
    externalCompanyId: filled,
    name: filled,
    demo: z.boolean(),
    accountType: z.literal('enterprise'),
    location,
  }),
  user: z.strictObject({
    externalUserId: filled,
    firstName: filled,
    lastName: filled,
    title: filled,
    email: z.email(),
    phoneNumber: z.string(),
    isAdmin: z.boolean(),
  }),
  job: z
    .strictObject({
      requisitionName: filled,
      title: filled,
      description: filled,
      companyName: filled,
      applyUrl: webAddress,
      locations: z.array(location).min(1),
      salaryLow: amount,
      salaryHigh: amount,
      contactName: filled,
      contactEmail: z.email(),
      active: z.boolean(),
      easyApply: z.boolean(),
      easyApplyType: z.literal([1, 2]).optional(),
      hostedApply: z.boolean(),
      questionnaireWebhook: webAddress.optional(),
      applicationdeliveryWebhook: webAddress.optional(),
    })
    .refine((job) => !job.easyApply || (job.easyApplyType && job.applicationdeliveryWebhook)),
  applicant: z.strictObject({ stage: filled, substage: z.string(), updatedAt: z.iso.datetime() }),
};

export const MARKETPLACE_SITES = { 'Nurse Careers': 249.5, 'City Jobs': 99 };

const NOT_FOUND: Reply = [404, { message: 'Not found' }];
let lastId = 5000;

/** One partner of JobTarget. A test reads and changes its fields. */
export class JobTargetAccount {
  credentials = { id: randomUUID(), secret: randomUUID() };
  /** Each token's user, or null for the partner's own. */
  tokens = new Map();
  companies = [];
  users = [];
  jobs = [];
  stageUpdates = [];
  /** Every call, as `METHOD /path`. */
  calls: string[] = [];
  /** Without them, a record whose answer was lost cannot be found. */
  hasLookUps = true;
  /** What a posting is when it has just been bought. */
  boughtStatus = 'Active';
  mishaps: { pattern: RegExp; mishap: JobTargetMishap }[] = [];

  constructor(private readonly signOn: (account: JobTargetAccount, user, job) => object) {}

  /** The next calls that match, as `METHOD /path`, meet these in order. */
  fail(pattern: RegExp, ...mishaps: JobTargetMishap[]) {
    this.mishaps.push(...mishaps.map((mishap) => ({ pattern, mishap })));
  }

  buy(job, siteName: string, status = this.boughtStatus) {
    const posting = { postingId: ++lastId, siteName, status, cost: MARKETPLACE_SITES[siteName] };
    job.postings.push(posting);
    return posting;
  }

  issueToken({ grant_type: grant, email, companyId }): Reply {
    const user = this.users.find((each) => each.email === email && each.companyId === companyId);
    if (grant !== 'client_credentials' && !(grant === 'user_credentials' && user))
      return [400, { error: 'invalid_grant' }];
    const token = randomUUID();
    this.tokens.set(token, grant === 'user_credentials' ? user : null);
    return [200, { token }];
  }

  answer(call: string, query: URLSearchParams, body, user): Reply {
    const [, kind] =
      /^(?:POST|PUT) \/api\/v1\/(?:company\/\d+\/)?(company|user|job|applicant)(?:\/[^/]+)?$/.exec(call) ??
      [];
    const { error } = BODIES[kind]?.safeParse(body) ?? {};
    if (error) return [400, { message: z.prettifyError(error) }];
    if (/\/api\/(v\d\/job|sso)/.test(call) !== Boolean(user))
      return [403, { message: 'Wrong kind of token' }];

    const [, guid] = /^PUT \/api\/v1\/applicant\/([^/]+)$/.exec(call) ?? [];
    if (guid) {
      this.stageUpdates.push({ applicantGuid: decodeURIComponent(guid), ...body });
      return [200, {}];
    }
    const id = Number(/\/(\d+)/.exec(call)?.[1] ?? query.get('jobId'));
    const route = call.replace(/\/\d+/, '/:id');
    return user ? this.answerUser(route, id, query, body, user) : this.answerPartner(route, id, query, body);
  }

  private lookUp(rows, key: string, query: URLSearchParams): Reply {
    return this.hasLookUps ? [200, { items: rows.filter((row) => row[key] === query.get(key)) }] : NOT_FOUND;
  }

  private answerPartner(route: string, id: number, query: URLSearchParams, body): Reply {
    const company = this.companies.find(({ companyId }) => companyId === id);
    const user = this.users.find(({ userId }) => userId === id);
    if (route.includes(':id') && !(route.includes('company') ? company : user)) return NOT_FOUND;
    switch (route) {
      case 'POST /api/v1/company':
        this.companies.push({ ...body, companyId: ++lastId });
        return [201, { companyId: lastId }];
      case 'GET /api/v1/company':
        return this.lookUp(this.companies, 'externalCompanyId', query);
      case 'POST /api/v1/company/:id/user':
        if (this.users.some(({ email }) => email === body.email))
          return [409, { message: 'The email is in use' }];
        this.users.push({ ...body, companyId: id, userId: ++lastId });
        return [201, { userId: lastId }];
      case 'GET /api/v1/company/:id/user':
        return this.lookUp(
          this.users.filter(({ companyId }) => companyId === id),
          'externalUserId',
          query,
        );
      case 'PUT /api/v1/company/:id':
      case 'PUT /api/v1/user/:id':
        Object.assign(company ?? user, body);
        return [204];
      default:
        return NOT_FOUND;
    }
  }

  private answerUser(route: string, id: number, query: URLSearchParams, body, user): Reply {
    const own = this.jobs.filter(({ companyId }) => companyId === user.companyId);
    const job = own.find(({ jobId }) => jobId === id);
    if (id && !job) return NOT_FOUND;
    switch (route) {
      case 'POST /api/v1/job':
        this.jobs.push({ ...body, companyId: user.companyId, jobId: ++lastId, postings: [] });
        return [201, { jobId: lastId }];
      case 'GET /api/v1/job':
        return this.lookUp(own, 'requisitionName', query);
      case 'PUT /api/v1/job/:id':
        for (const key of Object.keys(BODIES.job.shape)) job[key] = body[key];
        return [200, { jobId: id }];
      case 'POST /api/v1/job/:id/close':
        job.active = false;
        return [204];
      case 'POST /api/v2/job/:id/postings/stop':
        for (const posting of job.postings) posting.status = 'Stopped';
        return [204];
      case 'GET /api/v2/job/:id/postings':
        return [200, { postings: job.postings }];
      case 'GET /api/sso/marketplace':
        return [200, { sso: this.signOn(this, user, job) }];
      default:
        return NOT_FOUND;
    }
  }
}
