import type { z } from 'zod';
import { settingsSchema, type Settings } from './settings-schema';

export { settingsSchema, type Settings };

/** A model that is half set up would silently leave everything to the built-in methods. */
function requireWholeModel(given: Partial<Settings>, context: z.RefinementCtx): void {
  const { AI_PROVIDER, AI_MODEL, AI_API_KEY, AI_BASE_URL } = given;
  const need = (name: keyof Settings, why: string): void => {
    if (!given[name]) context.addIssue({ code: 'custom', path: [name], message: `not set, but ${why}` });
  };
  if (AI_PROVIDER) {
    need('AI_MODEL', `AI_PROVIDER=${AI_PROVIDER} needs it`);
    need(
      AI_PROVIDER === 'openai-compatible' ? 'AI_BASE_URL' : 'AI_API_KEY',
      `AI_PROVIDER=${AI_PROVIDER} needs it`,
    );
  } else if (AI_MODEL || AI_API_KEY || AI_BASE_URL) {
    need('AI_PROVIDER', 'other AI_ settings are. Choose openai, anthropic or openai-compatible');
  }
}

/** What a process cannot do without. Outside production mode, `muster start` supplies those left unset. */
export const REQUIRED_SETTINGS = Object.entries(settingsSchema.shape)
  .filter(([, schema]) => !schema.safeParse(undefined).success)
  .map(([name]) => name as keyof Settings);

const ACCOUNTS: (keyof Settings)[][] = [
  ['INDEED_CLIENT_ID', 'INDEED_CLIENT_SECRET'],
  ['INDEED_APPLY_TOKEN', 'INDEED_APPLY_SECRET'],
  ['JOBTARGET_CLIENT_ID', 'JOBTARGET_CLIENT_SECRET'],
  ['TWILIO_ACCOUNT_SID', 'TWILIO_AUTH_TOKEN', 'TWILIO_FROM'],
];

function requireForProduction(given: Partial<Settings>, context: z.RefinementCtx): void {
  const need = (names: (keyof Settings)[], why: string): void => {
    for (const name of names.filter((name) => !given[name]))
      context.addIssue({ code: 'custom', path: [name], message: `not set, but ${why}` });
  };
  need(REQUIRED_SETTINGS, 'MUSTER_MODE=production needs it');
  for (const account of ACCOUNTS) {
    const part = account.find((name) => given[name]);
    if (part) need(account, `${part} is`);
  }
}

/** The rules that span several settings. */
export function requireWholeSettings(given: Partial<Settings>, context: z.RefinementCtx): void {
  requireWholeModel(given, context);
  if (given.MUSTER_MODE === 'production') requireForProduction(given, context);
}

export class SettingsError extends Error {}

/** Reads settings from an environment, in which an empty value counts as unset. */
export function parseSettings<S extends z.ZodType>(schema: S, environment: NodeJS.ProcessEnv): z.output<S> {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const result = schema.safeParse(given);
  if (result.success) return result.data;

  const faults = result.error.issues.map(({ path, message, code }) => {
    const name = String(path[0]);
    return `${name}: ${name in given || code === 'custom' ? message : 'not set'}`;
  });
  throw new SettingsError(`These settings are not valid:\n  ${faults.join('\n  ')}`);
}

let loaded: Settings | undefined;

export function settings(): Settings {
  return (loaded ??= parseSettings(settingsSchema.superRefine(requireWholeSettings), process.env));
}
