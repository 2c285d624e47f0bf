import type { ModelFailureCause } from '@muster/contracts';
import { configuredModel } from '@muster/server/ai';
import { parseSettings, settingsSchema } from '@muster/server/runtime/settings';
import { z } from 'zod';
import type { Environment } from '../servers/server';
import { fault, note, ok, warning, type Verdict } from './finding';

const modelSettings = settingsSchema.pick({
  AI_PROVIDER: true,
  AI_MODEL: true,
  AI_API_KEY: true,
  AI_BASE_URL: true,
  AI_DAILY_CALLS: true,
  AI_TIMEOUT_SECONDS: true,
});

const FAILURES: Record<ModelFailureCause, Verdict> = {
  unauthorized: fault('is refused to this key', 'Correct AI_API_KEY, and check that it may use the model.'),
  refused: fault(
    'is not known to the provider, or refuses the question',
    'Check AI_MODEL, and that AI_BASE_URL ends in /v1.',
  ),
  unavailable: fault(
    'cannot be reached',
    'Check AI_BASE_URL, that its server runs, and NODE_EXTRA_CA_CERTS if it has a private certificate.',
  ),
  timeout: fault('did not answer in time', 'Raise AI_TIMEOUT_SECONDS, or choose a quicker model.'),
  'rate-limited': warning('is over its rate limit or out of credit', 'Check the account with the provider.'),
  'invalid-output': fault(
    'does not answer in the form that is asked for',
    'Choose a model with structured output, and check that AI_BASE_URL is its API.',
  ),
};

export async function checkModel(given: Environment): Promise<Verdict> {
  const model = configuredModel(parseSettings(modelSettings, given));
  if (!model) return note('None is set, so the built-in methods score and write');
  const result = await model.ask({
    name: 'check',
    instructions: 'This is a test of the connection. Answer that you are ready.',
    material: 'Are you ready?',
    answer: z.object({ ready: z.boolean() }),
  });
  if (result.ok) return ok(`${model.name} answers`);
  const failure = FAILURES[result.cause];
  return {
    ...failure,
    text: `${model.name} ${failure.text}${result.status ? ` (HTTP ${result.status})` : ''}`,
  };
}
