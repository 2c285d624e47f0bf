import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, createClient, type Client } from '@muster/contracts/client';

/** Gives the words of the refusal, or nothing if all of the input was taken. */
export type Attempt = () => Promise<string | undefined>;

export interface Limit {
  name: string;
  /** The usual size, ten times that, and the most that is allowed. */
  under: number[];
  over: number;
  /** What the refusal must say. */
  named: RegExp;
  /** For a limit that is found only by working up to it. */
  secondsToRefuse?: number;
  /** Each try uses up some of it, so there is none for warming up. */
  isRate?: true;
  /** Makes the input, which is not measured. */
  prepare(size: number): Attempt | Promise<Attempt>;
}

export interface Company {
  api: string;
  token: string;
  call: Client;
  newJob(): Promise<string>;
}

export const [KB, MB] = [2 ** 10, 2 ** 20];
export const PASSWORD = 'Correct-horse-7';

let people = 0;
export const newPerson = (): { firstName: string; lastName: string; email: string } => ({
  firstName: 'Ada',
  lastName: 'Quill',
  email: `ada.${Date.now()}.${people++}@example.com`,
});

export async function newCompany(url: string): Promise<Company> {
  const api = `${url}/api`;
  const { token } = await createClient({ baseUrl: api })('POST /auth/register', {
    body: { ...newPerson(), password: PASSWORD },
  });
  const call = createClient({ baseUrl: api, token: () => token });
  await call('POST /companies', {
    body: {
      name: 'Harbor',
      domain: 'example.com',
      industry: 'Healthcare',
      size: '51-200',
      subscription: { name: 'Enterprise' },
    },
  });
  const body = { title: 'Nurse', description: 'Wound care and triage on a surgical ward.', status: 'active' };
  return { api, token, call, newJob: async () => (await call('POST /jobs', { body })).data._id };
}

export function refusalIn(error: unknown): string {
  if (error instanceof ApiError && error.status >= 400 && error.status < 500) return error.message;
  throw error;
}

export async function refusalOf(answer: Response): Promise<string | undefined> {
  const { message } = (await answer.json()) as { message?: string };
  if (answer.status >= 500) throw new Error(`${answer.status}: ${message}`);
  return answer.ok ? undefined : message;
}

/** The pauses grow, so that asking is a small part of the cost. */
export async function until<T>(ask: () => Promise<T>, isDone: (answer: T) => unknown): Promise<T> {
  for (let pause = 50; ; pause = Math.min(1.3 * pause, 3000)) {
    await sleep(pause);
    const answer = await ask();
    if (isDone(answer)) return answer;
  }
}
