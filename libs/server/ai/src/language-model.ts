import { setTimeout as sleep } from 'node:timers/promises';
import type { ModelFailureCause } from '@muster/contracts';
import { settings, type Settings } from '@muster/server/runtime/settings';
import { retryAfterMs } from '@muster/time';
import { z } from 'zod';
import { request, type Exchange } from './request';
import type { ModelConfig, Question, Usage } from './types';

export type ModelResult<T> = { usage: Usage } & (
  { ok: true; value: T } | { ok: false; cause: ModelFailureCause; status?: number }
);

const MAX_REQUESTS = 3;
const FIRST_PAUSE_MS = 300;

function causeOf({ response }: Exchange): ModelFailureCause {
  if (!response || response.status >= 500 || response.status === 408) return 'unavailable';
  if (response.status === 429) return 'rate-limited';
  if (response.status === 401 || response.status === 403) return 'unauthorized';
  return response.status >= 300 ? 'refused' : 'invalid-output';
}

const pauseAfter = ({ response }: Exchange, requests: number): number =>
  retryAfterMs(response?.headers.get('retry-after')) ?? FIRST_PAUSE_MS * 2 ** (requests - 1);

export class LanguageModel {
  // Private at run time too, so that logging a model cannot show its key.
  readonly #config: ModelConfig;
  readonly name: string;

  constructor(config: ModelConfig) {
    this.#config = config;
    this.name = config.model;
  }

  /** A provider's failure is a result, never an exception: every caller has a method to fall back on. */
  async ask<T>(question: Question<T>): Promise<ModelResult<T>> {
    const allowedMs = Math.ceil(
      1000 * Math.min(this.#config.timeoutSeconds, question.withinSeconds ?? Infinity),
    );
    const deadline = Date.now() + allowedMs;
    const signal = AbortSignal.timeout(allowedMs);
    const usage: Usage = { requests: 0, inputTokens: 0, outputTokens: 0 };
    let { instructions } = question;

    for (;;) {
      const exchange = await request(this.#config, { ...question, instructions }, signal);
      usage.requests += 1;
      usage.inputTokens += exchange.tokens?.inputTokens ?? 0;
      usage.outputTokens += exchange.tokens?.outputTokens ?? 0;

      const checked = question.answer.safeParse(exchange.output);
      if (checked.success) return { ok: true, value: checked.data, usage };

      const cause = signal.aborted ? 'timeout' : causeOf(exchange);
      const pause = cause === 'invalid-output' ? 0 : pauseAfter(exchange, usage.requests);
      const isFinal = cause === 'timeout' || cause === 'unauthorized' || cause === 'refused';
      if (isFinal || usage.requests === MAX_REQUESTS || Date.now() + pause >= deadline)
        return { ok: false, cause, status: exchange.response?.status, usage };

      if (cause === 'invalid-output')
        instructions = `${question.instructions}\n\nYour last answer was refused:\n${z.prettifyError(checked.error)}`;
      await sleep(pause);
    }
  }
}

/** The operator's model, if they have set one. */
export function configuredModel(
  given: Pick<Settings, Extract<keyof Settings, `AI_${string}`>> = settings(),
): LanguageModel | undefined {
  const { AI_PROVIDER, AI_MODEL, AI_API_KEY, AI_BASE_URL, AI_TIMEOUT_SECONDS } = given;
  if (!AI_PROVIDER || !AI_MODEL) return undefined;
  return new LanguageModel({
    provider: AI_PROVIDER,
    model: AI_MODEL,
    apiKey: AI_API_KEY || undefined,
    baseUrl: AI_BASE_URL,
    timeoutSeconds: AI_TIMEOUT_SECONDS,
  });
}
