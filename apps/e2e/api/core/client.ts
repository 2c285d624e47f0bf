import { expect } from '@jest/globals';
import { http } from '@muster/testing';

export const TEXT = expect.any(String);
export const NUMBER = expect.any(Number);
export const FLAG = expect.any(Boolean);
export const ID = expect.stringMatching(/^[0-9a-f]{24}$/);
export const INSTANT = expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/);
export const ADDRESS = expect.stringMatching(/^https?:\/\//);

/** A list in which some entry has these fields. */
export const listWith = (fields: object) => expect.arrayContaining([expect.objectContaining(fields)]);

/** The routes that have been answered with success. */
export const answered = new Set<string>();

const WITHOUT_SUCCESS = [
  'GET /companies/{}/jobs/active',
  'GET /jobs/company/{}/active',
  'GET /settings/emailTemplates',
];

/** `at` fills the path's parameters in order. */
export function clientOf(token = '') {
  const send = (route: string, { at = [], query = undefined, body = undefined } = {}) => {
    const [method, pattern] = route.split(' ');
    const parameters = [at].flat();
    const path = pattern.replaceAll('{}', () => encodeURIComponent(parameters.shift()));
    const search = query ? `?${new URLSearchParams(query)}` : '';
    return http(method, path + search, { token, body, headers: token ? { 'x-auth-token': token } : {} });
  };

  async function call(route: string, request = {}) {
    const { status, body } = await send(route, request);
    if (status >= 300) throw new Error(`${route} answered ${status}: ${body.message}`);
    expect([route, body.success]).toEqual([route, WITHOUT_SUCCESS.includes(route) ? undefined : true]);
    answered.add(route);
    return body;
  }

  /** The status and the message of a call that must fail. */
  async function refusal(route: string, request = {}) {
    const { status, body } = await send(route, request);
    expect(body).toMatchObject({ success: false, code: TEXT });
    return `${status} ${body.message}`;
  }

  return {
    token,
    call,
    refusal,
    data: async (route: string, request = {}) => (await call(route, request)).data,
  };
}

export const visitor = clientOf();

/** Objects travel as JSON in their fields. */
export function formOf(fields: object) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields))
    form.set(name, typeof value === 'string' || value instanceof File ? value : JSON.stringify(value));
  return form;
}
