import { setTimeout as sleep } from 'node:timers/promises';
import { apply } from './applying';
import { Bookings } from './booking';
import { ADMIN, JOB_TITLE, type Company } from './company';

type Act = (turn: number) => Promise<unknown>;

const CANDIDATES_AT_ONCE = 3;

/** Saving the same title again does no harm, so the last one is certain. */
async function renameJob({ ledger, recruiter, jobId }: Company, turn: number): Promise<void> {
  const title = `${JOB_TITLE} ${turn + 1}`;
  const { outcome } = await recruiter.insist('PUT /jobs/:id', { params: { id: jobId }, body: { title } });
  if (outcome === 'acknowledged') ledger.jobTitle = title;
}

/** A token lasts an hour, and a run may last longer. */
async function signIn({ recruiter, visitor }: Company): Promise<void> {
  const { answer } = await visitor.once('POST /auth/login', { body: ADMIN });
  if (answer && 'token' in answer) recruiter.token = answer.token;
}

/** Each client with its pause between turns. The readers, one for each service, are there to be kept waiting. */
function clientsOf(company: Company): [pauseMs: number, act: Act][] {
  const { recruiter, visitor, jobId } = company;
  const bookings = new Bookings(company);
  return [
    ...Array.from({ length: CANDIDATES_AT_ONCE }, (_, index): [number, Act] => [
      2600 + 300 * index,
      (turn) => apply(company, turn * CANDIDATES_AT_ONCE + index + 1),
    ]),
    [3000, (turn) => bookings.compete(turn)],
    [20_000, (turn) => renameJob(company, turn)],
    [30_000, () => signIn(company)],
    [1000, () => recruiter.once('GET /auth/me')],
    [1000, () => visitor.once('GET /jobs/:id', { params: { id: jobId } })],
    [1000, () => recruiter.once('GET /applicants', { query: { limit: 10 } })],
    [1000, () => recruiter.once('GET /interviews', { query: { limit: 10 } })],
    [1000, () => recruiter.once('GET /notifications/unread')],
  ];
}

/** Keeps the clients going until `ended`, and resolves once each has finished its turn. */
export async function keepBusy(company: Company, ended: AbortSignal): Promise<void> {
  await Promise.all(
    clientsOf(company).map(async ([pauseMs, act]) => {
      for (let turn = 0; !ended.aborted; turn++) {
        await act(turn);
        await sleep(pauseMs, undefined, { signal: AbortSignal.any([ended]) }).catch(() => undefined);
      }
    }),
  );
}
