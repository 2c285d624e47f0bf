import type { CriteriaWeights, Job, UnreadableCause } from '@muster/contracts';
import type { Assessment } from '@muster/matching';
import type { ReadResume } from '@muster/resume';
import type { Phrase } from '@muster/wording';

export interface ScreenerRequest {
  file: Uint8Array;
  job: Job;
  weights: CriteriaWeights;
}

export interface Scored {
  resume: ReadResume;
  evaluation: Assessment;
  methodVersion: number;
}

export interface Unreadable {
  cause?: UnreadableCause;
  error: Phrase;
}

export type ScreenerReply = Scored | Unreadable;

/** What a screener kills itself with when it holds too much memory, to tell that from any other death. */
export const OUT_OF_MEMORY_SIGNAL = 'SIGUSR2';
