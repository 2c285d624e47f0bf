import type { Device } from '@muster/contracts';
import { digestOf, Limiter, RedisClient, Refusal } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { passwordMatches } from '../accounts/passwords';
import type { UserRecord } from '../accounts/user';

const KNOWN_ADDRESSES_KEPT = 20;

export const withKnownAddress = (known: string[] | undefined, { address }: Device): string[] =>
  [...new Set([digestOf(address), ...(known ?? [])])].slice(0, KNOWN_ADDRESSES_KEPT);

const pairOf = (email: string, { address }: Device): string => `${digestOf(email)}:${address}`;

/**
 * Checks passwords, and throttles wrong ones. Strangers share one allowance for each account, which does not apply
 * where its owner has signed in before or has just reset the password: guessing can never lock the owner out.
 */
@Injectable()
export class PasswordChecks {
  private readonly fromOneAddress: Limiter;
  private readonly fromStrangers: Limiter;

  constructor(redis: RedisClient) {
    this.fromOneAddress = new Limiter(redis, 'guesses', { requests: 10, perMinutes: 15 });
    this.fromStrangers = new Limiter(redis, 'strangers-guesses', { requests: 25, perMinutes: 15 });
  }

  /** An address without an account is counted and timed like any other. */
  async passes(email: string, user: UserRecord | null, password: string, device: Device): Promise<boolean> {
    const isStranger = !user?.knownAddresses?.includes(digestOf(device.address));
    // Counted before the check, so that guesses sent together cannot all slip under the limit.
    const mustWait =
      (await this.fromOneAddress.count(pairOf(email, device))) ||
      (isStranger && (await this.fromStrangers.count(digestOf(email))));
    if (mustWait) throw new Refusal('TOO_MANY_ATTEMPTS');

    if (!(await passwordMatches(password, user?.passwordHash))) return false;
    await this.forgive(email, device);
    if (isStranger) await this.fromStrangers.uncount(digestOf(email));
    return true;
  }

  /** For someone signed in who is about to change how they sign in. */
  async confirm(user: UserRecord, password: string, device: Device): Promise<void> {
    if (!(await this.passes(user.email, user, password, device))) throw new Refusal('WRONG_PASSWORD');
  }

  /** False if Redis is down, so that the counts stay until they lapse. */
  async forgiveEverywhere(email: string): Promise<boolean> {
    const outcomes = await Promise.allSettled([
      this.fromOneAddress.clearStartingWith(digestOf(email)),
      this.fromStrangers.clear(digestOf(email)),
    ]);
    return outcomes.every(({ status }) => status === 'fulfilled');
  }

  forgive(email: string, device: Device): Promise<void> {
    return this.fromOneAddress.clear(pairOf(email, device));
  }
}
