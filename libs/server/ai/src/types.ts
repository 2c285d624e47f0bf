import type { Settings } from '@muster/server/runtime/settings';
import type { z } from 'zod';

export interface ModelConfig {
  provider: NonNullable<Settings['AI_PROVIDER']>;
  model: string;
  apiKey?: string;
  baseUrl?: string;
  /** For a whole question, retries included. */
  timeoutSeconds: number;
}

export interface Question<T> {
  /** Names the answer's shape to the provider: letters, digits and underscores. */
  name: string;
  instructions: string;
  /** What people wrote. It is sent apart from the instructions. */
  material: string;
  /**
   * An object. OpenAI's strict mode takes no optional fields, so use `nullable`. Refinements are checked here and
   * not sent, which suits limits that not every provider understands.
   */
  answer: z.ZodType<T>;
  /** 4,096 unless given. A reasoning model's thinking counts towards it. */
  maxOutputTokens?: number;
  /** For a caller that cannot wait as long as the operator allows. */
  withinSeconds?: number;
}

export interface Usage {
  requests: number;
  inputTokens: number;
  outputTokens: number;
}
