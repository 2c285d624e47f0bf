// Requests made from the contract: each is a sound one, with real ids, but for one odd value. See docs/reference/limits.md.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { endpoints, failure, fileFieldOf, SERVICES } from '@muster/contracts';
import {
  indeedApplication,
  indeedSignature,
  logOf,
  newUser,
  PASSWORD,
  stack,
  stackSettings,
  timeIn,
  uniqueEmail,
  windowIn,
} from '@muster/testing';
import { FUZZ_FACTOR, FUZZ_SEED, ODD_TEXTS, reshaped, variationsOf } from '@muster/testing/fuzz';
import { newWorld, publicTokensOf, stopWorldServers, usualRequest } from '@muster/testing/world';
import fc from 'fast-check';
import { z } from 'zod';

/** For each endpoint: of the requests that its schemas let through to the handler, and of the others. */
const [ADMITTED, REFUSED] = [2 * FUZZ_FACTOR, Math.ceil(FUZZ_FACTOR / 4)];
let seed = FUZZ_SEED * 10_000;
const PATIENCE_MS = 30_000;
const TRACE = /\bat [^\n"]*\.[cm]?[jt]s:\d+|node_modules|\b(Type|Range|Cast|MongoServer|BSON)Error\b/;
const PROVIDERS = ['ZOOM_URL', 'ZOOM_API_URL', 'INDEED_API_URL', 'JOBTARGET_API_URL', 'SMTP_URL'];
const SECRET = 'apply-secret';
const HEADERS = [
  'accept-language',
  'accept-encoding',
  'content-type',
  'cookie',
  'idempotency-key',
  'if-modified-since',
  'if-none-match',
  'origin',
  'range',
  'traceparent',
  'user-agent',
  'x-forwarded-for',
];

const shuffled = (items) =>
  fc.sample(fc.shuffledSubarray(items, { minLength: items.length }), { seed: seed++, numRuns: 1 })[0];

const sink = createServer((_, response) => response.end('{}'));
await once(sink.listen(0, '127.0.0.1'), 'listening');
afterAll(() => sink.close().closeAllConnections());
/** The addresses of the world's own servers. */
const home = new Set();

/** Muster calls these fields' addresses, so whatever is made for one becomes a path on a server of the test's own. */
function keptHome(name, value) {
  const isCalled = /url$|^issuer$/i.test(name) && typeof value === 'string';
  return isCalled && !home.has(value) ? `http://127.0.0.1:${sink.address().port}/${value}` : value;
}
const asJson = (value) => JSON.stringify(value, keptHome);
const asField = (value) => (typeof value === 'string' ? value : asJson(value));

function knowledgeOf({ ids, owner }) {
  const known = {
    ...ids,
    id: ids.jobId,
    job: ids.jobId,
    ids: ids.applicantId,
    ...Object.fromEntries(
      ['interviewerId', 'mentions', 'recruiterId', 'actorId'].map((name) => [name, owner.user._id]),
    ),
    date: windowIn(4).date,
    'date-time': timeIn(4),
    startTime: '09:00',
    endTime: '12:00',
    timeZone: 'Europe/Berlin',
    stage: 'interview',
  };
  return {
    ids: [ids.jobId, ids.applicantId, ids.userId, '0'.repeat(24)],
    usualFor: (name) =>
      /password/i.test(name)
        ? PASSWORD
        : name === 'email'
          ? uniqueEmail()
          : (known[name] ?? known[name.replace(/s$/, '')]),
  };
}

/** Each field gets its turn, however few or many odd values there are for it. */
function placeByPlace(variations) {
  const turns = new Map();
  const nextTurn = (place) => turns.set(place, (turns.get(place) ?? 0) + 1).get(place);
  return shuffled(variations)
    .map((variation) => ({ ...variation, turn: nextTurn(`${variation.path} ${variation.isOfItsType}`) }))
    .sort((one, other) => one.turn - other.turn);
}

/** Also fills in what `usual` lacks to be sound. */
function requestsFor(endpoint, usual, knowledge) {
  return ['params', 'query', 'body']
    .filter((part) => endpoint[part])
    .flatMap((part) => {
      const schema = z.toJSONSchema(endpoint[part], { io: 'input', unrepresentable: 'any' });
      const variations = [...variationsOf(schema, usual[part], knowledge)];
      usual[part] = variations[0].whole;
      const isJson = part === 'body' && !endpoint.upload;
      const canBeSent = ({ path, value }) =>
        isJson || (path.length > 0 && (part !== 'params' || typeof value === 'string'));
      // An odd id names nothing, so a few of them are enough.
      const room =
        part === 'params'
          ? { true: Math.ceil(FUZZ_FACTOR / 4), false: 0 }
          : { true: ADMITTED, false: REFUSED };
      return placeByPlace(variations.filter(canBeSent))
        .slice(0, 20 * ADMITTED)
        .filter(
          ({ whole }) =>
            room.true + room.false > 0 && takeRoom(room, endpoint[part].safeParse(whole).success),
        )
        .map(({ path, value, whole }) => ({ part, path, value, changed: { [part]: whole } }));
    });
}
const takeRoom = (room, isAdmitted) => room[isAdmitted] > 0 && room[isAdmitted]--;

/** What no schema describes: headers, a file's name and bytes, a board's application, what a cursor holds. */
async function extrasFor(endpoint, usual, token) {
  const [{ raw, access }, { file, body, query }] = [endpoint, usual];
  const texts = shuffled(ODD_TEXTS).slice(0, ADMITTED);
  const headers = shuffled(HEADERS)
    .slice(0, REFUSED)
    .map((name, index) => {
      const value = Buffer.from(texts[index])
        .toString('latin1')
        .replace(/[^ -~\x80-\xff]/g, '');
      return { part: 'headers', path: [name], value, changed: { headers: { [name]: value } } };
    });
  const bytes = file && Buffer.from(await file.arrayBuffer());
  const files = (file ? texts : []).map((name, index) => {
    const content = index % 2 ? bytes.subarray(0, bytes.length / (index + 1)) : bytes;
    return {
      part: 'file',
      path: [content.length],
      value: name,
      changed: { file: new File([content], name) },
    };
  });
  const deliveries = (
    raw && access.level === 'public' ? fc.sample(reshaped(body), { seed: FUZZ_SEED, numRuns: ADMITTED }) : []
  ).map((value, index) => ({
    part: 'body',
    path: [],
    value,
    changed: { body: { ...value, id: `${index}` } },
  }));
  const page =
    endpoint.query?.shape.cursor &&
    (await send(endpoint, { ...usual, query: { ...query, limit: 1 } }, token));
  const position = Buffer.from(
    /"nextCursor":"(eyJ[^"]+)/.exec(page?.text)?.[1] ?? '',
    'base64url',
  ).toString();
  const cursors = (
    position ? fc.sample(reshaped(JSON.parse(position)), { seed: seed++, numRuns: ADMITTED }) : []
  ).map((value) => {
    const cursor = Buffer.from(JSON.stringify(value)).toString('base64url');
    return { part: 'query', path: ['cursor'], value, changed: { query: { ...query, cursor } } };
  });
  return [...headers, ...files, ...deliveries, ...cursors];
}

async function send({ method, path, upload }, { params, query, body, file, headers }, token) {
  const address = new URL(
    `${stack().url}/api${path.replace(/:(\w+)/g, (_, name) => encodeURIComponent(params[name].toWellFormed()))}`,
  );
  for (const [name, value] of Object.entries(query))
    for (const one of [value].flat().slice(0, 300))
      if (one !== undefined)
        address.searchParams.append(one?.$ne === null ? `${name}[$ne]` : name, asField(one).slice(0, 5000));
  const form = new FormData();
  if (upload) {
    for (const [name, value] of Object.entries(body ?? {}))
      if (value !== undefined) form.set(name, asField(value));
    form.set(fileFieldOf(upload), file);
  }
  const json = method === 'GET' ? undefined : asJson(body);
  const response = await fetch(address, {
    method,
    body: upload ? form : json,
    headers: {
      ...(!upload && {
        'content-type': 'application/json',
        'x-indeed-signature': indeedSignature(json ?? '', SECRET),
      }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  return { status: response.status, text: await response.text() };
}

function faultIn({ status, text }) {
  if (status >= 500 || TRACE.test(text)) return `${status} ${text.slice(0, 300)}`;
  return status >= 400 && !failure.safeParse(JSON.parse(text)).success
    ? `${status} is not in the shape of a failure`
    : undefined;
}

// What is written comes first, so that reading meets it, and what takes something away comes last.
const TAKES_AWAY =
  /\.(attachResume|cancel|changeRole|confirmRequest|decline|fulfil|join|logout|renewFeed|undo|withdraw)/;
const LAST = [
  'applicants.remove',
  'applicants.erasePerson',
  'jobs.remove',
  'auth.changeSignInRules',
  'auth.deleteCompany',
  'auth.leave',
];
function turnOf({ id, method }) {
  if (LAST.includes(id)) return 3 + LAST.indexOf(id);
  return method === 'DELETE' || TAKES_AWAY.test(id) ? 2 : method === 'GET' ? 1 : 0;
}
const walk = endpoints.toSorted((one, other) => turnOf(one) - turnOf(other));

let world, tokens;
const tally = { requests: 0, accepted: new Set() };

beforeAll(async () => {
  for (const name of PROVIDERS)
    if (URL.parse(stackSettings()[name] ?? '')?.hostname !== '127.0.0.1')
      throw new Error(`${name} must name a test server, as it does under \`npm test\``);
  world = await newWorld();
  tokens = await publicTokensOf(world);
}, 90_000 * FUZZ_FACTOR);
afterAll(stopWorldServers);

/** Earlier requests may have rejected or blocked the world's own applicant. */
async function idsFor({ id }) {
  if (!/\.(schedule|offerSlots|sendMessage|triggerWorkflow)$/.test(id)) return world.ids;
  const body = {
    personalInfo: { firstName: 'Ida', email: uniqueEmail() },
    position: { jobId: world.ids.jobId },
  };
  return { ...world.ids, applicantId: (await world.owner.call('POST /applicants', { body })).data._id };
}

async function usualFor(endpoint, ids) {
  const usual = usualRequest(endpoint, ids);
  for (const value of Object.values(usual.body ?? {}))
    if (/^http:\/\/(127\.0\.0\.1|localhost):/.test(value)) home.add(value);
  Object.assign(usual.params, Object.entries(tokens).find(([start]) => endpoint.path.startsWith(start))?.[1]);
  if (endpoint.raw && endpoint.access.level === 'public') {
    await world.owner.call('PUT /job-distribution/credentials/:kind', {
      params: { kind: 'indeed-apply' },
      body: { id: 'client', secret: SECRET },
    });
    usual.body = await indeedApplication(world.ids.jobId);
  }
  return usual;
}

test.each(walk.map((endpoint) => [`${endpoint.method} ${endpoint.path}`, endpoint]))(
  '%s answers odd requests without a 5xx, a hang or a stack trace',
  async (route, endpoint) => {
    const { level } = endpoint.access;
    const token =
      level === 'user' && endpoint.method !== 'GET'
        ? (await newUser()).token
        : level === 'public'
          ? ''
          : world.member.token;
    const ids = await idsFor(endpoint);
    const usual = await usualFor(endpoint, ids);
    const requests = [
      ...requestsFor(endpoint, usual, knowledgeOf({ ...world, ids })),
      ...(await extrasFor(endpoint, usual, token)),
    ];
    const reader =
      endpoint.method === 'PUT' &&
      endpoints.find(({ method, path }) => method === 'GET' && path === endpoint.path);

    const faults = [];
    for (const { part, path, value, changed } of requests) {
      const request = { ...usual, ...changed };
      const fault = await send(endpoint, request, token)
        .then(async (answer) => {
          tally.requests++;
          if (answer.status >= 300) return faultIn(answer);
          tally.accepted.add(route);
          return faultIn(answer) ?? (reader ? faultIn(await send(reader, request, token)) : undefined);
        })
        .catch((error) => `${error} ${error.cause ?? ''}`);
      if (fault)
        faults.push(`${[part, ...path].join('.')} = ${JSON.stringify(value)?.slice(0, 80)}: ${fault}`);
    }
    expect(faults).toEqual([]);
  },
  90_000 * FUZZ_FACTOR,
);

test('the candidates’ pages answer odd addresses too', async () => {
  const starts = [
    'careers',
    'careers/a',
    'careers/preview',
    'apply',
    'application',
    'interview/schedule',
    'reply',
    'static',
  ];
  for (const start of starts)
    for (const text of shuffled(ODD_TEXTS).slice(0, ADMITTED)) {
      const odd = encodeURIComponent(text.toWellFormed());
      const response = await fetch(`${stack().url}/${start}/${odd}?search=${odd}&lang=${odd}`);
      expect([start, text, response.status >= 500 || TRACE.test(await response.text())]).toEqual([
        start,
        text,
        false,
      ]);
    }
});

test('most endpoints took an odd request, so their handlers were reached', () => {
  if (FUZZ_FACTOR > 1)
    console.log(
      `${tally.requests} requests; ${tally.accepted.size} of ${walk.length} endpoints accepted one`,
    );
  expect(tally.accepted.size).toBeGreaterThan(0.7 * walk.length);
});

test('no event or task failed on what was taken', () => {
  const failures = SERVICES.flatMap((service) => logOf(service).split('\n')).filter(
    (line) =>
      line.includes(world.ids.companyId) &&
      /"msg":"(A task|An event) failed/.test(line) &&
      !line.includes('is not answering'),
  );
  expect([...new Set(failures.map((line) => JSON.parse(line).err.stack.slice(0, 400)))]).toEqual([]);
});
