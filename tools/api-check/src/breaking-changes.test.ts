import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { z } from 'zod';
import { createDocument } from 'zod-openapi';
import { breakingChanges } from './breaking-changes';
import { surfaceOf } from './surface';

const json = (schema) => ({ content: { 'application/json': { schema } } });
const ASSIGNED = ' Hiring managers and interviewers reach only what is assigned to them.';

function api({
  path = '/things',
  status = 200,
  access = 'Roles: admin, interviewer.',
  query,
  body,
  answer = z.object({}),
}) {
  const post = {
    description: access,
    security: access === 'Needs no token.' ? [] : [{ bearer: [] }],
    requestParams: query && { query },
    requestBody: body && { required: !body.safeParse({}).success, ...json(body) },
    responses: { [status]: { description: 'Success', ...json(answer) } },
  };
  return surfaceOf(
    createDocument({ openapi: '3.1.0', info: { title: '', version: '' }, paths: { [path]: { post } } }),
  );
}

const changes = (before, after) =>
  breakingChanges(api(before), api(after)).map((line) => line.replace(/^.*?: /, ''));
const takes = (x) => ({ body: z.object({ id: z.string(), x }) });
const gives = (x) => ({ answer: z.object({ x }) });
const kinds = (...fields) =>
  z.union(fields.map((field, kind) => z.object({ kind: z.literal(kind), ...field })));
const [text, number] = [z.string(), z.number()];

function tree(label) {
  const node = z.object({ label, children: z.array(z.lazy(() => node)) }).meta({ id: 'Node' });
  return node;
}

test.each([
  ['the route is gone', {}, { path: '/items' }],
  ['answer 200 application/json is gone', {}, { status: 201 }],
  ['answer.x is gone', gives(text.optional()), {}],
  ['answer.x[].a is gone', gives(z.array(z.object({ a: text }))), gives(z.array(z.object({ b: text })))],
  ['answer.x.b is gone', gives(kinds({ a: text }, { b: text })), gives(kinds({ a: text }, {}))],
  ['answer.x can now be missing', gives(text), gives(text.optional())],
  ['answer.x can now be null', gives(text), gives(text.nullable())],
  ['answer.x can now be number', gives(z.int()), gives(number)],
  ['answer.x.* can now be string', gives(z.record(text, number)), gives(z.record(text, text))],
  ['answer.x.label can now be number', gives(tree(text)), gives(tree(number))],
  ['answer.x has "c" in place of "b"', gives(z.enum(['a', 'b'])), gives(z.enum(['a', 'c']))],
  ['answer.x is no longer a date-time', gives(z.iso.datetime()), gives(z.iso.date())],
  ['now needs a body', {}, takes(text)],
  ['body.x is now required', takes(text.optional()), takes(text)],
  ['body.x is gone', takes(text), { body: z.object({ id: text }) }],
  ['query.x is now required', {}, { query: z.object({ x: text }) }],
  ['body.x no longer takes string', takes(text), takes(number)],
  ['body.x no longer takes null', takes(text.nullable()), takes(text)],
  ['body.x no longer takes "b"', takes(z.enum(['a', 'b'])), takes(z.enum(['a']))],
  ['body.x now takes only "a"', takes(text), takes(z.enum(['a']))],
  [
    'body.x.kind no longer takes 1',
    takes(z.object({ kind: z.literal([0, 1]) })),
    takes(kinds({}, { a: text })),
  ],
  ['body.x is narrowed by maxLength 5', takes(text), takes(text.max(5))],
  ['body.x is narrowed by pattern "^a"', takes(text), takes(text.regex(/^a/))],
  ['body.x now defaults to 2', takes(number.default(1)), takes(number.default(2))],
  ['body.x now refuses unknown fields', takes(z.object({})), takes(z.strictObject({}))],
  ['now needs a token', { access: 'Needs no token.' }, { access: 'Anyone signed in.' }],
  ['now needs a role in a company', { access: 'Anyone signed in.' }, {}],
  ['is closed to interviewer', {}, { access: 'Roles: admin.' }],
  ['now reaches only what is assigned', {}, { access: `Roles: admin, interviewer.${ASSIGNED}` }],
])('breaking: %s', (change, before, after) => {
  expect(changes(before, after)).toEqual([change]);
});

test.each([
  ['a renamed path parameter', { path: '/things/{id}' }, { path: '/things/{thingId}' }],
  ['a new field in an answer', {}, gives(text)],
  ['an answer that is always there', gives(text.nullish()), gives(text)],
  ['a new value in an answer', gives(z.enum(['a'])), gives(z.enum(['a', 'b']))],
  ['a new kind in an answer', gives(kinds({ a: text }, {})), gives(kinds({ a: text }, {}, { c: text }))],
  [
    'a schema that gains a name',
    gives(z.object({ a: text })),
    gives(z.object({ a: text }).meta({ id: 'A' })),
  ],
  ['a schema that contains itself', gives(tree(text)), gives(tree(text))],
  ['new prose', takes(text), takes(text.describe('Words'))],
  [
    'a new optional input',
    {},
    { query: z.object({ x: text.optional() }), body: z.object({ y: text.optional() }) },
  ],
  ['an input made optional', takes(text), takes(text.nullish())],
  ['an input of more types', takes(z.int()), takes(z.union([text, number]))],
  ['a list opened to any short text', takes(z.enum(['a', 'b'])), takes(text.min(1).max(9))],
  [
    'a kind of input that gets options of its own',
    takes(z.object({ kind: z.literal([0, 1]) })),
    takes(kinds({}, { a: text.optional() })),
  ],
  ['another role', {}, { access: 'Roles: admin, recruiter, interviewer.' }],
  ['a route made public', {}, { access: 'Needs no token.' }],
])('harmless: %s', (_name, before, after) => {
  expect(changes(before, after)).toEqual([]);
});

test('a changed range is breaking exactly when it refuses a number that was taken', () => {
  const range = fc
    .tuple(fc.integer({ min: -5, max: 5 }), fc.nat(5))
    .map(([low, span]) => number.min(low).max(low + span));
  const numbers = Array.from({ length: 16 }, (_, index) => index - 5);
  fc.assert(
    fc.property(range, range, (before, after) => {
      const refusesOne = numbers.some(
        (each) => before.safeParse(each).success && !after.safeParse(each).success,
      );
      expect(changes(takes(before), takes(after)).length > 0).toBe(refusesOne);
    }),
    { seed: 11 },
  );
});
