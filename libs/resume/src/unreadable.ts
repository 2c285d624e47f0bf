import type { UnreadableCause } from '@muster/contracts';
import type { Phrase } from '@muster/wording';
import { whyUnreadable, word } from './messages';

/** Its message is written for the recruiter. */
export class UnreadableResume extends Error {
  override readonly name = 'UnreadableResume';
  /** The API has one cause for a file that unpacks to too much and for one that needs too much memory. */
  readonly reason: UnreadableCause;
  readonly why: Phrase;

  constructor(fault: UnreadableCause | 'too-heavy', options?: ErrorOptions) {
    super(word<string>(whyUnreadable(fault), 'en'), options);
    this.reason = fault === 'too-heavy' ? 'too-large' : fault;
    this.why = whyUnreadable(fault);
  }
}
