// Walks the contract, so that a new endpoint is covered the moment that it is declared.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { admitsKeys, endpoints, failure, fileFieldOf, ROLES } from '@muster/contracts';
import { enrol, http, newCompany, newUser } from '@muster/testing';
import { newWorld, stopWorldServers, usualRequest } from '@muster/testing/world';

const routeOf = ({ method, path }) => `${method} ${path}`;
const each = (selected) => test.each(selected.map((endpoint) => [routeOf(endpoint), endpoint]));

const guarded = endpoints.filter(({ access }) => access.level === 'user' || access.level === 'member');
const forMembers = endpoints.filter(({ access }) => access.level === 'member');
/** A request that names the given records wherever the endpoint takes an id. */
function request(endpoint, ids, token?: string) {
  const { params, query, body, file } = usualRequest(endpoint, ids);
  const path = endpoint.path.replace(/:(\w+)/g, (_, name) => params[name]);
  const form = new FormData();
  if (file) {
    form.set('jobId', ids.jobId);
    form.set(fileFieldOf(endpoint.upload), file);
  }
  return http(endpoint.method, `${path}?${new URLSearchParams(query)}`, { token, body: file ? form : body });
}

afterAll(stopWorldServers);

const NAMING_IN_BODY = [
  'jobs.publish',
  'jobs.recommendBoards',
  'interviews.offerSlots',
  'interviews.schedule',
  'interviews.findTimes',
  'interviews.findConflicts',
  'applicants.uploadResume',
  'applicants.uploadArchive',
  'applicants.create',
];
/** The world has no account with any provider, so these can only say so. */
const NEEDING_A_PROVIDER = [
  'jobs.getIndeedAuthUrl',
  'jobs.completeIndeedAuth',
  'jobs.completeIndeedAuthByQuery',
  'jobs.refreshIndeedToken',
  'jobs.syncIndeed',
  'jobs.openMarketplace',
  'jobs.checkJobTargetPostings',
];
const namesARecord = ({ id, path }) => /:\w*[iI]d\b/.test(path) || NAMING_IN_BODY.includes(id);
const namesAJobOrApplicant = ({ id, path }) =>
  /:(id|jobId|applicantId|processorId|archiveId|bulkId|interviewId|offerId|concernId|messageId|mailingId|runId|importId)\b/.test(
    path,
  ) || NAMING_IN_BODY.includes(id);
const lists = forMembers.filter(
  (endpoint) =>
    endpoint.method === 'GET' &&
    !namesAJobOrApplicant(endpoint) &&
    !/:(userId|webhookId)/.test(endpoint.path) &&
    !NEEDING_A_PROVIDER.includes(endpoint.id),
);

let world, stranger, loner;
beforeAll(async () => {
  [world, stranger, loner] = await Promise.all([newWorld(), newCompany(), newUser()]);
});

test('docs/reference/security.md gives each endpoint the roles that the contract does', () => {
  const rows = [
    ...readFileSync('docs/reference/security.md', 'utf8').matchAll(
      /^\|([^|]+)\|((?:\s*(?:all|assigned|–)\s*\|){4})(.+)\|$/gm,
    ),
  ];
  const documented = rows.flatMap(([, , cells, routes]) =>
    [...routes.matchAll(/`([^`]+)`/g)].map(([, route]) => [
      route,
      cells.split('|', 4).map((cell) => cell.trim()),
    ]),
  );
  const reachOf = ({ roles, scope }, role) => {
    if (!roles.includes(role)) return '–';
    return scope === 'assigned' && (role === 'hiring_manager' || role === 'interviewer') ? 'assigned' : 'all';
  };
  const declared = forMembers.map((endpoint) => [
    routeOf(endpoint),
    ROLES.map((role) => reachOf(endpoint.access, role)),
  ]);
  expect(Object.fromEntries(documented)).toEqual(Object.fromEntries(declared));
});

describe('an anonymous caller gets 401', () => {
  each(guarded)('%s', async (_, endpoint) => {
    for (const token of [undefined, 'not.a.token']) {
      const { status, body } = await request(endpoint, world.ids, token);
      expect([status, failure.parse(body).code]).toEqual([401, 'UNAUTHENTICATED']);
    }
  });
});

describe('a user without a company is refused', () => {
  each(forMembers)('%s', async (_, endpoint) => {
    const { body } = await request(endpoint, world.ids, loner.token);
    expect(body.code).toBe(endpoint.path.includes(':companyId') ? 'COMPANY_NOT_FOUND' : 'COMPANY_REQUIRED');
  });
});

describe('an API key is refused', () => {
  const forPeople = guarded.filter(({ access }) => !admitsKeys(access));
  let key;
  beforeAll(async () => {
    ({ key } = (await world.owner.call('POST /api-keys', { body: { name: 'Walk', role: 'admin' } })).data);
  });

  test('wherever keys, sign-in, the team or an account could be changed', () => {
    const changing = guarded.filter(
      ({ method, path }) =>
        method !== 'GET' && /^\/(api-keys|sign-in-settings|team|auth|interviews\/me)\b/.test(path),
    );
    expect(changing.filter((endpoint) => !forPeople.includes(endpoint)).map(routeOf)).toEqual([]);
  });

  each(forPeople)('%s', async (_, endpoint) => {
    expect((await request(endpoint, world.ids, key)).body.code).toBe('API_KEY_NOT_ALLOWED');
  });
});

test('a member who owes two-step sign-in can only enrol or sign out', async () => {
  const owner = await newCompany();
  const { token } = await owner.addMember('admin');
  await enrol(owner);
  await owner.call('PUT /sign-in-settings', { body: { requireTwoStep: true } });
  const open = [];
  for (const endpoint of endpoints.filter(
    ({ id, access }) => access.level !== 'public' && id !== 'auth.logout',
  )) {
    const { body } = await request(endpoint, { ...world.ids, companyId: owner.company._id }, token);
    if (body.code !== 'TWO_STEP_ENROLMENT_REQUIRED') open.push(routeOf(endpoint));
  }
  expect(open.sort()).toEqual([
    'GET /auth/me',
    'GET /auth/two-step',
    'POST /auth/two-step/confirm',
    'POST /auth/two-step/setup',
  ]);
  expect((await http('POST', '/auth/logout', { token })).status).toBe(200);
});

describe('another company’s id answers 404', () => {
  each(endpoints.filter((endpoint) => endpoint.access.level !== 'public' && namesARecord(endpoint)))(
    '%s',
    async (_, endpoint) => {
      expect((await request(endpoint, world.ids, stranger.token)).status).toBe(404);
      if (endpoint.path.includes(':companyId') && endpoint.path.includes(':jobId')) {
        expect(
          (await request(endpoint, { ...world.ids, companyId: stranger.company._id }, stranger.token)).status,
        ).toBe(404);
      }
    },
  );
});

describe('lists and counts show nothing of another company', () => {
  each(lists)('%s', async (_, endpoint) => {
    const { status, body } = await request(
      endpoint,
      { ...world.ids, companyId: stranger.company._id },
      stranger.token,
    );
    expect(status).toBe(200);
    expect(JSON.stringify(body)).not.toMatch(
      new RegExp([...Object.values(world.ids), world.owner.user._id].join('|')),
    );
  });
});

describe.each(['hiring_manager', 'interviewer'])('a %s sees nothing that is not assigned to them', (role) => {
  const assigned = forMembers.filter(
    ({ access }) => access.scope === 'assigned' && access.roles.includes(role),
  );
  let outsider;
  beforeAll(async () => {
    outsider = await world.owner.addMember(role);
  });

  each(assigned.filter(namesAJobOrApplicant))('%s', async (_, endpoint) => {
    expect((await request(endpoint, world.ids, outsider.token)).status).toBe(404);
  });

  each(assigned.filter((endpoint) => lists.includes(endpoint)))('%s', async (_, endpoint) => {
    const { status, body } = await request(endpoint, world.ids, outsider.token);
    expect([status, body.page?.total ?? body.data?.total ?? 0]).toEqual([200, 0]);
    expect(JSON.stringify(body)).not.toMatch(new RegExp(`${world.ids.jobId}|${world.ids.applicantId}`));
  });

  test('and of a job, only what the public sees', async () => {
    expect((await http('GET', `/jobs/${world.ids.jobId}`, { token: outsider.token })).body).toEqual(
      (await http('GET', `/jobs/${world.ids.jobId}`)).body,
    );
  });
});

describe.each(ROLES)('a member who is %s is answered as the contract says', (role) => {
  // Those that take something away come last, each after all that needs it.
  const LAST = [
    'notifications.cancelMessage',
    'interviews.cancel',
    'interviews.remove',
    'interviews.disconnectCalendar',
    'applicants.undoMove',
    'applicants.attachResume',
    'applicants.removeNote',
    'applicants.removeWorkflow',
    'applicants.remove',
    'applicants.restore',
    'applicants.declineRequest',
    'applicants.erasePerson',
    'jobs.remove',
    'notifications.removeWebhook',
    'auth.revokeInvitation',
    'auth.removeMember',
    'auth.deleteCompany',
    'auth.leave',
  ];
  let own;
  beforeAll(async () => {
    own = await newWorld(role);
  });

  each(forMembers.toSorted((one, other) => LAST.indexOf(one.id) - LAST.indexOf(other.id)))(
    '%s',
    async (_, endpoint) => {
      // The company may be deleted only once nothing else needs it, and leaving needs it too.
      const { member, ids } =
        endpoint.id === 'auth.deleteCompany' && role === 'admin' ? await newWorld(role) : own;
      const { status } = await request(endpoint, ids, member.token);
      const allowed = NEEDING_A_PROVIDER.includes(endpoint.id) ? 409 : (endpoint.status ?? 200);
      expect(status).toBe(endpoint.access.roles.includes(role) ? allowed : 403);
    },
  );
});

describe('every other endpoint has a handler', () => {
  each(endpoints.filter(({ access, produces }) => access.level !== 'member' && !produces))(
    '%s',
    async (_, endpoint) => {
      const { status, body } = await request(endpoint, world.ids, (await newUser()).token);
      expect(status).toBeLessThan(500);
      expect(body.code).not.toBe('NOT_FOUND');
    },
  );
});

describe('the cookie’s routes refuse another site', () => {
  each(endpoints.filter(({ sessionCookie }) => sessionCookie))('%s', async (_, { method, path }) => {
    for (const origin of ['https://other.example', 'null']) {
      expect((await http(method, path, { body: {}, headers: { origin } })).body.code).toBe('FOREIGN_ORIGIN');
    }
  });
});
