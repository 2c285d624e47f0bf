import type { UnreadableCause } from '@muster/contracts';
import { LIMITS } from '@muster/contracts/plain';
import { t } from './messages';

/** Its message is written for the recruiter. */
export class UnreadableResume extends Error {
  override readonly name = 'UnreadableResume';

  constructor(
    readonly reason: UnreadableCause,
    options?: ErrorOptions,
  ) {
    super(
      t(`unreadable.${reason}`, {
        pages: LIMITS.resumePages,
        megabytes: LIMITS.resumeUnpackedBytes / 2 ** 20,
        seconds: LIMITS.resumeReadSeconds,
      }),
      options,
    );
  }
}
