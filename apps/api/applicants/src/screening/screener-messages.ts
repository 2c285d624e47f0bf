import type { AiEvaluation, CriteriaWeights, Job, UnreadableCause } from '@muster/contracts';
import type { ReadResume } from '@muster/resume';

export interface ScreenerRequest {
  file: Uint8Array;
  job: Job;
  weights: CriteriaWeights;
}

export interface Scored {
  resume: ReadResume;
  evaluation: AiEvaluation;
  methodVersion: number;
}

export interface Unreadable {
  cause?: UnreadableCause;
  error: string;
}

export type ScreenerReply = Scored | Unreadable;

/** What a screener kills itself with when it holds too much memory, to tell that from any other death. */
export const OUT_OF_MEMORY_SIGNAL = 'SIGUSR2';
