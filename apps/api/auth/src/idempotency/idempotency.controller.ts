import { calls, LIMITS, type InputOf, type ReplyOf } from '@muster/contracts';
import { companyCollection, Erases, isDuplicateKey, type CompanyRecord } from '@muster/server/database';
import { Answers } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';

const { claimRequest, settleRequest } = calls.auth;

/** Well beyond the gateway's longest wait for a service, so the gateway that made the claim is gone. */
const ABANDONED_MS = 60_000;

/** A request that came with an `Idempotency-Key`. Only the gateway, given that key again, can read its answer. */
interface RequestRecord extends CompanyRecord {
  attempt: string;
  fingerprint: string;
  state: 'running' | 'answered' | 'unknown';
  sealedAnswer?: string;
  claimedAt: Date;
}

export const idempotentRequestCollection = companyCollection<RequestRecord>('idempotent_requests', {
  fields: { attempt: String, fingerprint: String, state: String, sealedAnswer: String, claimedAt: Date },
  indexes: [[{ companyId: 1 }], [{ claimedAt: 1 }, { expireAfterSeconds: LIMITS.idempotencyHours * 3600 }]],
  archive: false,
});

/** Keeps the gateway's records, since that has no database and Redis may be lost. */
@Controller()
export class IdempotencyController {
  constructor(
    @InjectModel(idempotentRequestCollection.name) private readonly requests: Model<RequestRecord>,
  ) {}

  @Answers(claimRequest)
  async claim({
    id,
    attempt,
    fingerprint,
  }: InputOf<typeof claimRequest>): Promise<ReplyOf<typeof claimRequest>> {
    const first = await this.requests.findById(id).lean();
    if (!first) {
      try {
        await this.requests.create({
          _id: id,
          attempt,
          fingerprint,
          state: 'running',
          claimedAt: new Date(),
        });
        return { state: 'claimed' };
      } catch (error) {
        if (isDuplicateKey(error)) return { state: 'running' };
        throw error;
      }
    }
    const { state, sealedAnswer, claimedAt } = first;
    if (first.fingerprint !== fingerprint) return { state: 'different' };
    if (state === 'answered') return sealedAnswer ? { state, sealedAnswer } : { state: 'erased' };
    return { state: Date.now() - claimedAt.getTime() > ABANDONED_MS ? 'unknown' : state };
  }

  @Answers(settleRequest)
  async settle({
    id,
    attempt,
    state,
    sealedAnswer,
  }: InputOf<typeof settleRequest>): Promise<ReplyOf<typeof settleRequest>> {
    const mine = { _id: id, attempt };
    if (state === 'undone') await this.requests.deleteOne(mine);
    else await this.requests.updateOne(mine, { state, sealedAnswer });
    return {};
  }

  /** Nothing here can tell whom an answer is about, so all go. The records stay, so that no repeat brings anyone back. */
  @Erases()
  async eraseAnswers(): Promise<void> {
    await this.requests.updateMany({ sealedAnswer: { $exists: true } }, { $unset: { sealedAnswer: true } });
  }
}
