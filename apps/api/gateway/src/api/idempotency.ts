import { setTimeout as sleep } from 'node:timers/promises';
import { calls, takesIdempotencyKey, type Endpoint, type InputOf, type ReplyOf } from '@muster/contracts';
import { NoAnswer, Rpc } from '@muster/server/rpc';
import { derivedToken, log, Refusal, seal, unseal } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { tokenOf } from '../access/callers';
import { canonicalJson } from './canonical-json';
import type { Exchange } from './exchange';

const { claimRequest, settleRequest } = calls.auth;

/** How long a repeat waits for the first request's answer. */
const WAIT_MS = 10_000;
const POLL_MS = 150;

const REFUSALS = {
  running: 'IDEMPOTENCY_IN_PROGRESS',
  different: 'IDEMPOTENCY_KEY_REUSED',
  unknown: 'IDEMPOTENCY_OUTCOME_UNKNOWN',
  erased: 'IDEMPOTENCY_ANSWER_ERASED',
} as const;

/**
 * The caller and their `Idempotency-Key`, or undefined if the request has none that counts. It is stored nowhere, and
 * the record's id, its fingerprint and the key to its answer all follow from it.
 */
export function repeatNameOf(endpoint: Endpoint, { request, caller }: Exchange): string | undefined {
  const header = request.headers['idempotency-key'];
  if (header === undefined || !caller || !takesIdempotencyKey(endpoint)) return undefined;
  // The IETF's draft puts the key in quotes, and most clients do not.
  const key = String(header).replace(/^"(.*)"$/, '$1');
  if (!/^[ -~]{1,255}$/.test(key)) throw new Refusal('IDEMPOTENCY_KEY_INVALID');
  return JSON.stringify([caller.companyId, caller.apiKey ? tokenOf(request) : caller.userId, key]);
}

const hadNoEffect = (error: unknown): boolean =>
  error instanceof NoAnswer ? !error.mayHaveArrived : error instanceof Refusal && error.status < 500;

/** Carries a request out at most once, and gives its repeats the same answer. */
@Injectable()
export class Idempotency {
  constructor(private readonly rpc: Rpc) {}

  async once(
    name: string,
    sent: unknown,
    { request, reply }: Exchange,
    carryOut: () => Promise<unknown>,
  ): Promise<unknown> {
    const mine = { id: derivedToken(`request ${name}`), attempt: request.id };
    const fingerprint = derivedToken(`fingerprint ${name} ${canonicalJson(sent)}`);
    const key = Buffer.from(derivedToken(`answer ${name}`), 'hex');

    const claim = await this.claim({ ...mine, fingerprint });
    if (claim.state === 'answered') {
      reply.header('idempotent-replayed', 'true');
      return JSON.parse(unseal(claim.sealedAnswer, mine.id, key)) as unknown;
    }
    if (claim.state === 'running') reply.header('retry-after', 1);
    if (claim.state !== 'claimed') throw new Refusal(REFUSALS[claim.state]);

    const answer = await carryOut().catch(async (error: unknown) => {
      await this.settle({ ...mine, state: hadNoEffect(error) ? 'undone' : 'unknown' });
      throw error;
    });
    await this.settle({
      ...mine,
      state: 'answered',
      sealedAnswer: seal(JSON.stringify(answer), mine.id, key),
    });
    return answer;
  }

  private async claim(wanted: InputOf<typeof claimRequest>): Promise<ReplyOf<typeof claimRequest>> {
    const deadline = Date.now() + WAIT_MS;
    for (;;) {
      const claim = await this.rpc.ask(claimRequest, wanted).catch(async (error: unknown) => {
        // The claim may have been stored though its answer was lost.
        await this.settle({ ...wanted, state: 'undone' });
        throw error;
      });
      if (claim.state !== 'running' || Date.now() > deadline) return claim;
      await sleep(POLL_MS);
    }
  }

  /** The caller gets their answer regardless. Repeats of a request left unsettled are told that its outcome is unknown. */
  private async settle(outcome: InputOf<typeof settleRequest>): Promise<void> {
    await this.rpc
      .ask(settleRequest, outcome)
      .catch((error: unknown) => log.warn({ err: error }, 'The outcome of a request was not stored'));
  }
}
