// Walks the contract, so that a new endpoint is covered the moment that it is declared.
import { beforeAll, describe, expect, test } from '@jest/globals';
import { endpoints, failure, ROLES } from '@muster/contracts';
import { http, newCompany, newUser, windowIn, withDatabase } from '@muster/testing';

const routeOf = ({ method, path }) => `${method} ${path}`;
const each = (selected) => test.each(selected.map((endpoint) => [routeOf(endpoint), endpoint]));

const guarded = endpoints.filter(({ access }) => access.level === 'user' || access.level === 'member');
const forMembers = endpoints.filter(({ access }) => access.level === 'member');

let owner, stranger, loner, job, applicant, day;

beforeAll(async () => {
  [owner, stranger, loner] = await Promise.all([newCompany(), newCompany(), newUser()]);
  job = await owner.publishJob();
  applicant = await owner.addApplicant(job);
  day = windowIn(3);
  const { data: offer } = await owner.call('POST /interviews/schedule/ai', {
    body: { applicantId: applicant._id, availableSlots: [day] },
  });
  await http('POST', `/interviews/slots/confirm/${offer.schedulingLink.split('/').at(-1)}`, {
    body: { slotIndex: 0 },
  });
});

/** A request that names the owner's records wherever the endpoint takes an id. */
function request(endpoint, token?: string, overrides = {}) {
  const values = {
    companyId: owner.company._id,
    jobId: job._id,
    applicantId: applicant._id,
    id: endpoint.path.startsWith('/jobs') ? job._id : applicant._id,
    date: day.date,
    token: 'unknown',
    signature: 'unknown',
    ...overrides,
  };
  const bodies = {
    'jobs.create': { title: 'Porter', description: 'Move patients' },
    'applicants.update': { status: { current: 'offer' } },
    'interviews.offerSlots': { applicantId: applicant._id, jobId: job._id },
    'interviews.confirmSlot': { slotIndex: 0 },
  };
  const path = endpoint.path.replace(/:(\w+)/g, (_, name) => {
    if (!(name in values)) throw new Error(`Teach this test the parameter "${name}"`);
    return values[name];
  });
  return http(endpoint.method, path, {
    token,
    body: endpoint.method === 'GET' ? undefined : (bodies[endpoint.id] ?? {}),
  });
}

const namesARecord = (endpoint) =>
  /:\w*[iI]d\b/.test(endpoint.path) || endpoint.id === 'interviews.offerSlots';

describe('an anonymous caller gets 401', () => {
  each(guarded)('%s', async (_, endpoint) => {
    for (const token of [undefined, 'not.a.token']) {
      const { status, body } = await request(endpoint, token);
      expect([status, failure.parse(body).code]).toEqual([401, 'UNAUTHENTICATED']);
    }
  });
});

describe('a user without a company is refused', () => {
  each(forMembers)('%s', async (_, endpoint) => {
    const { body } = await request(endpoint, loner.token);
    expect(body.code).toBe(endpoint.path.includes(':companyId') ? 'COMPANY_NOT_FOUND' : 'COMPANY_REQUIRED');
  });
});

describe('another company’s id answers 404', () => {
  each(endpoints.filter((endpoint) => endpoint.access.level !== 'public' && namesARecord(endpoint)))(
    '%s',
    async (_, endpoint) => {
      expect((await request(endpoint, stranger.token)).status).toBe(404);
      if (endpoint.path.includes(':companyId') && endpoint.path.includes(':jobId')) {
        expect((await request(endpoint, stranger.token, { companyId: stranger.company._id })).status).toBe(
          404,
        );
      }
    },
  );
});

describe('lists and counts show nothing of another company', () => {
  const lists = forMembers.filter(
    ({ method, path }) => method === 'GET' && !/:(id|jobId|applicantId)\b/.test(path),
  );
  each(lists)('%s', async (_, endpoint) => {
    const { status, body } = await request(endpoint, stranger.token, { companyId: stranger.company._id });
    expect(status).toBe(200);
    expect(JSON.stringify(body)).not.toMatch(
      new RegExp([job._id, applicant._id, owner.company._id].join('|')),
    );
    expect(body.page?.total ?? 0).toBe(0);
  });
});

describe.each(ROLES)('a member who is %s', (role) => {
  let member;
  beforeAll(async () => {
    member = await newUser();
    await withDatabase('muster_auth', (database) =>
      database
        .collection('users')
        .updateOne({ _id: member.user._id }, { $set: { companyId: owner.company._id, role } }),
    );
  });

  each(forMembers)('is answered as the contract says by %s', async (_, endpoint) => {
    const { status } = await request(endpoint, member.token);
    expect(status).toBe(endpoint.access.roles.includes(role) ? (endpoint.status ?? 200) : 403);
  });
});

describe('every other endpoint has a handler', () => {
  each(endpoints.filter(({ access, produces }) => access.level !== 'member' && !produces))(
    '%s',
    async (_, endpoint) => {
      const { status, body } = await request(endpoint, (await newUser()).token);
      expect(status).toBeLessThan(500);
      expect(body.code).not.toBe('NOT_FOUND');
    },
  );
});
