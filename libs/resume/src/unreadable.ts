import type { UnreadableCause } from '@muster/contracts';
import { whyUnreadable, word } from './messages';

/** Its message is written for the recruiter. */
export class UnreadableResume extends Error {
  override readonly name = 'UnreadableResume';

  constructor(
    readonly reason: UnreadableCause,
    options?: ErrorOptions,
  ) {
    super(word<string>(whyUnreadable(reason), 'en'), options);
  }
}
