// What Muster says to Indeed and expects back. Every detail that Indeed's documentation does not confirm is here.
import type { ApplicantStatus, ProviderFailure } from '@muster/contracts';
import { settings } from '@muster/server/runtime';
import { z } from 'zod';
import type { Advert, Pay } from '../channels/advert';
import { indeedDeliveryUrl, indeedQuestionsUrl } from '../providers/addresses';
import type { StatusReport } from '../reports/reporter';

export const redirectUrl = (): string => `${settings().PUBLIC_URL}/oauth/callback`;
export const tokenUrl = (): string => `${settings().INDEED_API_URL}/oauth/v2/tokens`;
export const graphqlUrl = (): string => `${settings().INDEED_API_URL}/graphql`;

/** Unconfirmed: PKCE. */
export function authorizeUrl(clientId: string, state: string, challenge: string): string {
  const query = new URLSearchParams({
    client_id: clientId,
    redirect_uri: redirectUrl(),
    response_type: 'code',
    scope: 'email offline_access employer_access',
    prompt: 'select_employer',
    state,
    code_challenge: challenge,
    code_challenge_method: 'S256',
  });
  return `${settings().INDEED_AUTH_URL}/oauth/v2/authorize?${String(query)}`;
}

/** Unconfirmed: the scopes. */
export const APP_GRANT = { grant_type: 'client_credentials', scope: 'employer_access employer.hosted_job' };

export const tokenAnswer = z.object({
  access_token: z.string().min(1),
  expires_in: z.coerce.number().positive().max(31_536_000).catch(3600),
  refresh_token: z.string().nullish(),
  id_token: z.string().nullish(),
});
export type Tokens = z.output<typeof tokenAnswer>;

/** Unconfirmed: that an ID token comes, with these claims. */
export const identityClaims = z.object({
  email: z.string().optional().catch(undefined),
  employers: z.array(z.object({ id: z.string(), name: z.string() })).catch([]),
});

/** Unconfirmed. An error with any other code is a refusal of what was sent. */
export const FAILURE_BY_ERROR_CODE = new Map<string, ProviderFailure>([
  ['UNAUTHENTICATED', 'credentials'],
  ['FORBIDDEN', 'credentials'],
  ['TOO_MANY_REQUESTS', 'rate-limited'],
  ['INTERNAL_SERVER_ERROR', 'unreachable'],
  ['DOWNSTREAM_SERVICE_ERROR', 'unreachable'],
]);

export interface Mutation<Result> {
  query: string;
  /** Fails for an answer that lacks any of the result. */
  result: z.ZodType<Result>;
}

export const upsertPosting: Mutation<string> = {
  query: `mutation Upsert($input: CreateSourcedJobPostingsInput) {
    jobsIngest { createSourcedJobPostings(input: $input) { results { jobPosting { sourcedPostingId } } } }
  }`,
  result: z
    .object({
      jobsIngest: z.object({
        createSourcedJobPostings: z.object({
          results: z.tuple([z.object({ jobPosting: z.object({ sourcedPostingId: z.string().min(1) }) })]),
        }),
      }),
    })
    .transform((data) => data.jobsIngest.createSourcedJobPostings.results[0].jobPosting.sourcedPostingId),
};

/** Unconfirmed: the input and the result. */
export const expirePosting: Mutation<object> = {
  query: `mutation Expire($input: ExpireSourcedJobsBySourcedPostingIdInput!) {
    jobsIngest { expireSourcedJobsBySourcedPostingId(input: $input) { results { trackingKey } } }
  }`,
  result: z.object({
    jobsIngest: z.object({
      expireSourcedJobsBySourcedPostingId: z.object({ results: z.tuple([z.object({})]) }),
    }),
  }),
};

export const expiryOf = (sourcedPostingId: string): object => ({ jobs: [{ sourcedPostingId }] });

const PERIODS = { annual: 'YEAR', monthly: 'MONTH', weekly: 'WEEK', daily: 'DAY', hourly: 'HOUR' };

/** Indeed needs a minimum, so pay that is only "up to" is left out. */
function salaryOf({ min, max, currency, type }: Pay): object | undefined {
  const format = new Intl.NumberFormat('en', { style: 'currency', currency });
  const minor = (amount: number): number =>
    Math.round(amount * 10 ** (format.resolvedOptions().maximumFractionDigits ?? 2));
  return min
    ? { currency, minimumMinor: minor(min), maximumMinor: max && minor(max), period: PERIODS[type] }
    : undefined;
}

/** Unconfirmed: `contacts`, the key `indeedApply`, `apiToken` and the value of `nameFormat`. */
export function postingOf(advert: Advert, sourceName: string, applyToken: string | undefined): object {
  const { id, company, contact } = advert;
  const indeedApply = {
    apiToken: applyToken,
    postUrl: indeedDeliveryUrl(company.id),
    applyQuestions: indeedQuestionsUrl(id),
    resumeRequired: 'YES',
    phoneRequired: 'YES',
    coverLetterRequired: 'OPTIONAL',
    nameFormat: 'FIRST_LAST_NAME',
  };
  const posting = {
    body: {
      title: advert.title,
      description: advert.html,
      descriptionFormatting: 'RICH_FORMATTING',
      location: {
        country: advert.country,
        cityRegionPostal: `${advert.city}, ${advert.state} ${advert.postalCode}`.trim(),
      },
      benefits: advert.benefits,
      salary: advert.pay && salaryOf(advert.pay),
    },
    metadata: {
      jobSource: { companyName: company.name, sourceName, sourceType: 'Employer' },
      jobPostingId: id,
      jobRequisitionId: id,
      datePublished: advert.openedAt.toISOString(),
      url: advert.url,
      contacts: [
        {
          contactType: ['contact', 'recruiter'],
          contactInfo: { contactEmail: contact.email, contactName: contact.name || undefined },
        },
      ],
    },
    applyMethod: applyToken && advert.easyApply ? { indeedApply } : undefined,
  };
  return { jobPostings: [posting] };
}

/** Unconfirmed. */
export const DISPOSITIONS_PER_CALL = 25;

const dispositionResult = z.object({
  numberGoodDispositions: z.int(),
  failedDispositions: z.array(
    z.object({ identifiedBy: z.object({ indeedApplyID: z.string() }), rationale: z.string().nullish() }),
  ),
});

/** Unconfirmed: the names of the input's type and fields. */
export const sendDispositions: Mutation<z.output<typeof dispositionResult>> = {
  query: `mutation Send($input: SendPartnerDispositionInput!) {
    partnerDisposition { send(input: $input) {
      numberGoodDispositions failedDispositions { identifiedBy { indeedApplyID } rationale }
    } }
  }`,
  result: z
    .object({ partnerDisposition: z.object({ send: dispositionResult }) })
    .transform((data) => data.partnerDisposition.send),
};

const DISPOSITIONS: Record<ApplicantStatus, string> = {
  new: 'NEW',
  reviewing: 'REVIEW',
  shortlisted: 'LIKED',
  interview: 'INTERVIEW',
  offer: 'OFFER_MADE',
  hired: 'HIRED',
  rejected: 'NOT_SELECTED',
  withdrawn: 'WITHDRAWN',
};

export const dispositionsOf = (reports: StatusReport[]): object => ({
  dispositions: reports.map(({ externalId, status, at }) => ({
    identifiedBy: { indeedApplyID: externalId },
    dispositionStatus: DISPOSITIONS[status],
    rawDispositionStatus: status,
    rawDispositionDetails: '',
    atsName: 'Muster',
    statusChangeDateTime: at.toISOString(),
  })),
});
