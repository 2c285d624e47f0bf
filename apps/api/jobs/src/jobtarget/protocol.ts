// All that Muster assumes of JobTarget's partner API. None of it comes from JobTarget's own documentation: the
// calls are those of a public integration, except where they are marked as guessed.
import type { ApplicantStatus, Company, Site, User } from '@muster/contracts';
import { MINUTE_MS } from '@muster/time';
import { z } from 'zod';
import type { Advert } from '../channels/advert';
import type { Pair } from '../providers/credentials';

export const NAME = 'JobTarget';
export const ACCOUNT_TYPE = 'enterprise';
/** Guessed. A token that ends sooner is renewed when it is refused. */
export const TOKEN_LIFE_MS = 30 * MINUTE_MS;
/** Guessed: the `type` of what the embedded marketplace posts to its parent. */
export const COMPLETION_MESSAGE = 'jobtarget_marketplace_complete';
/** Guessed: the answers for a record that is gone or can no longer be changed, and for one that exists already. */
export const GONE = [404, 410];
export const CONFLICT = 409;
/** How a look-up fails if its guessed path does not exist. */
export const UNSUPPORTED = [400, 403, 404, 405];

export interface Call<Result> {
  method: 'GET' | 'POST' | 'PUT';
  path: string;
  body?: object;
  /** What the answer must hold, for a message. */
  expects: string;
  answer: z.ZodType<Result>;
}

/** For whom a user token is. */
export interface Identity {
  email: string;
  companyId: string;
}

const part = encodeURIComponent;
const anyId = z.union([z.string().trim().min(1).max(200), z.int().positive()]).transform(String);

/** An answer may stand by itself or under `data`. */
const enveloped = <Result>(schema: z.ZodType<Result>): z.ZodType<Result> =>
  z.union([schema, z.object({ data: schema }).transform(({ data }) => data)]);

const idUnder = (key: string): z.ZodType<string> =>
  z
    .record(z.string(), z.unknown())
    .transform((record) => record[key] ?? record.id)
    .pipe(anyId);

const listUnder = <Row>(key: string, row: z.ZodType<Row>): z.ZodType<Row[]> =>
  enveloped(
    z.union([
      z.array(row),
      z
        .record(z.string(), z.unknown())
        .transform((all) => all[key])
        .pipe(z.array(row)),
    ]),
  );

const order = (method: 'POST' | 'PUT', path: string, body?: object): Call<unknown> => ({
  ...{ method, path, body },
  expects: 'an answer',
  answer: z.unknown(),
});

export const complaint = z.union([
  z.object({ message: z.string().min(1) }).transform(({ message }) => message),
  z.object({ error: z.string().min(1) }).transform(({ error }) => error),
]);

/** Guessed: a failure inside a 200. */
export const disguisedFailure = z.object({ success: z.literal(false) });

export const token = ({ id, secret }: Pair, user?: Identity): Call<string> => ({
  method: 'POST',
  path: '/api/token',
  body: {
    client_id: id,
    client_secret: secret,
    grant_type: user ? 'user_credentials' : 'client_credentials',
    ...(user && { email: user.email, companyId: Number(user.companyId) || user.companyId }),
  },
  expects: 'a token',
  answer: enveloped(z.object({ token: z.string().regex(/^[!-~]+$/) }).transform((answer) => answer.token)),
});

/** A company, a user or a job: what JobTarget keeps under an id of its own. */
export interface Entry {
  details: object;
  create: Call<string>;
  /** Guessed. Gives JobTarget's id for what carries ours, if there is one. */
  find: Call<string | undefined>;
  update(id: string): Call<unknown>;
}

function entry<Details extends object>(
  kind: 'company' | 'user' | 'job',
  collection: string,
  ourKey: keyof Details & string,
  details: Details,
): Entry {
  const [idKey, ourId] = [`${kind}Id`, String(details[ourKey])];
  const row = z.record(z.string(), z.unknown());
  return {
    details,
    create: {
      method: 'POST',
      path: collection,
      body: details,
      expects: `the ${kind}’s id`,
      answer: enveloped(idUnder(idKey)),
    },
    find: {
      method: 'GET',
      path: `${collection}?${ourKey}=${part(ourId)}`,
      expects: 'a list',
      // The filter may be ignored, so each row must show our id.
      answer: listUnder('items', row).transform(
        (rows) => idUnder(idKey).safeParse(rows.find((each) => each[ourKey] === ourId)).data,
      ),
    },
    update: (id) => order('PUT', `/api/v1/${kind}/${part(id)}`, details),
  };
}

export const company = (
  { _id, name }: Company,
  { city, state, country, zip }: Company['locations'][number],
  demo: boolean,
): Entry =>
  entry('company', '/api/v1/company', 'externalCompanyId', {
    externalCompanyId: _id,
    name,
    demo,
    accountType: ACCOUNT_TYPE,
    location: { city, state: state || undefined, country, zip: zip || undefined },
  });

export const user = (companyId: string, { _id, firstName, lastName, email, ...member }: User): Entry =>
  entry('user', `/api/v1/company/${part(companyId)}/user`, 'externalUserId', {
    ...{ externalUserId: _id, firstName, lastName, email },
    title: member.title || 'Recruiter',
    phoneNumber: member.phone,
    isAdmin: member.role === 'admin',
  });

export function job(
  { pay, contact, ...advert }: Advert,
  active: boolean,
  /** Absent without Easy Apply. */
  webhooks?: { questionnaire: string; delivery: string },
): Entry {
  // No field names a currency or a period, so any other pay would be misread.
  const salary = pay?.currency === 'USD' && pay.type === 'annual' ? pay : undefined;
  return entry('job', '/api/v1/job', 'requisitionName', {
    requisitionName: advert.id,
    title: advert.title,
    description: advert.html,
    companyName: advert.company.name,
    applyUrl: advert.url,
    locations: [
      {
        city: advert.city || 'Remote',
        state: advert.state || undefined,
        country: advert.country,
        zip: advert.postalCode || undefined,
      },
    ],
    salaryLow: salary?.min?.toString(),
    salaryHigh: salary?.max?.toString(),
    contactName: contact.name || advert.company.name,
    contactEmail: contact.email,
    active,
    easyApply: Boolean(webhooks),
    hostedApply: Boolean(webhooks),
    ...(webhooks && {
      easyApplyType: advert.easyApplyType,
      questionnaireWebhook: advert.easyApplyType === 2 ? webhooks.questionnaire : undefined,
      applicationdeliveryWebhook: webhooks.delivery,
    }),
  });
}

export const stopPostings = (jobId: string): Call<unknown> =>
  order('POST', `/api/v2/job/${part(jobId)}/postings/stop`);

export const closeJob = (jobId: string): Call<unknown> => order('POST', `/api/v1/job/${part(jobId)}/close`);

export interface SignOn {
  marketplace?: string;
  jobManager?: string;
}

const address = z.string().trim().optional().catch(undefined);

/** Guessed: that it can be asked without a job. The job manager's address has no known call of its own. */
export const signOn = (jobId?: string): Call<SignOn> => ({
  method: 'GET',
  path: `/api/sso/marketplace${jobId ? `?jobId=${part(jobId)}` : ''}`,
  expects: 'a sign-on address',
  answer: enveloped(
    z
      .object({
        marketplace: address,
        url: address,
        sso: z.object({ marketplace: address, jobManager: address }).nullish(),
      })
      .transform(({ marketplace, url, sso }) => ({
        marketplace: marketplace || url || sso?.marketplace,
        jobManager: sso?.jobManager,
      }))
      .refine(({ marketplace, jobManager }) => marketplace || jobManager),
  ),
});

/** Guessed. Any other word is shown as it is, and never counts as live. */
const SITE_STATUSES = {
  active: ['active', 'live', 'posted'],
  pending: ['pending', 'processing', 'queued', 'ordered'],
  expired: ['expired'],
  stopped: ['stopped', 'closed', 'cancelled', 'canceled'],
  failed: ['failed', 'rejected', 'error'],
};

const siteStatusOf = (word: string): string =>
  Object.entries(SITE_STATUSES).find(([, words]) => words.includes(word))?.[0] ?? word;

const words = z
  .string()
  .trim()
  .min(1)
  .transform((text) => text.slice(0, 200));

export type Bought = Site & { cost?: number };

/** Guessed, after the older API's list of postings. `cost` is taken to be in US dollars. */
export const postings = (jobId: string): Call<Bought[]> => ({
  method: 'GET',
  path: `/api/v2/job/${part(jobId)}/postings`,
  expects: 'each posting’s id, site and status',
  answer: listUnder(
    'postings',
    z
      .record(z.string(), z.unknown())
      .transform((row): unknown => ({
        id: row.postingId ?? row.posting_id,
        siteName: row.siteName ?? row.site_name,
        status: row.status,
        cost: typeof row.cost === 'string' && row.cost.trim() ? Number(row.cost) : row.cost,
      }))
      .pipe(
        z.object({
          id: anyId,
          siteName: words,
          status: words.transform((word) => siteStatusOf(word.toLowerCase())),
          cost: z.number().min(0).max(1e9).optional().catch(undefined),
        }),
      ),
  ),
});

/** Guessed. */
const STAGES: Record<ApplicantStatus, string> = {
  new: 'New',
  reviewing: 'Reviewed',
  shortlisted: 'Screened',
  interview: 'Interviewed',
  offer: 'Offered',
  hired: 'Hired',
  rejected: 'Rejected',
  withdrawn: 'Withdrawn',
};

export const stageUpdate = (guid: string, status: ApplicantStatus, at: Date): Call<unknown> =>
  order('PUT', `/api/v1/applicant/${part(guid)}`, {
    stage: STAGES[status],
    substage: status,
    updatedAt: at.toISOString(),
  });
