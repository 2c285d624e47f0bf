import type { CriteriaWeights, Job, UnreadableCause } from '@muster/contracts';
import type { Assessment } from '@muster/matching';
import type { ReadResume } from '@muster/resume';
import type { Phrase } from '@muster/wording';

export type ScreenerRequest =
  { file: Uint8Array } | { resume: ReadResume; job: Job; weights: CriteriaWeights };

export interface Unreadable {
  cause?: UnreadableCause;
  error: Phrase;
}

export type ScreenerReply = ReadResume | Assessment | Unreadable;

/** What a screener kills itself with when it holds too much memory, to tell that from any other death. */
export const OUT_OF_MEMORY_SIGNAL = 'SIGUSR2';
