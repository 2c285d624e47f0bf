import { isIPv6 } from 'node:net';
import {
  parseSettings,
  requireWholeSettings,
  SettingsError,
  settingsSchema,
} from '@muster/server/runtime/settings';
import { LOOPBACK } from '../../bin/lib/ports.js';
import { UserError } from '../../bin/lib/terminal.js';
import type { Environment } from '../servers/server';

/** The launcher supplies what is left unset. */
const userSchema = settingsSchema
  .partial()
  .extend({
    PORT: settingsSchema.shape.PORT,
    HOST: settingsSchema.shape.HOST,
  })
  .superRefine(requireWholeSettings);

/** For containers. Here six processes would share a probe port, and only the launcher knows of a test inbox. */
export const NOT_PASSED_ON: readonly string[] = ['PROBE_PORT', 'APPLICANTS_ROLE', 'TEST_INBOX_URL'];

export interface UserSettings {
  port: number;
  /** Where this machine reaches the gateway, whatever the public address is. */
  url: string;
  /** What the user set, with the defaults. */
  given: Environment;
}

function localUrl(host: string, port: number): string {
  if ([LOOPBACK, '0.0.0.0', '::'].includes(host)) return `http://localhost:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

export function readUserSettings(environment: NodeJS.ProcessEnv): UserSettings {
  try {
    const settings = parseSettings(userSchema, environment);
    const given = Object.entries(settings)
      .filter(([name, value]) => value !== undefined && !NOT_PASSED_ON.includes(name))
      .map(([name, value]) => [name, String(value)] as const);
    return {
      port: settings.PORT,
      url: localUrl(settings.HOST, settings.PORT),
      given: Object.fromEntries(given),
    };
  } catch (error) {
    throw error instanceof SettingsError ? new UserError(error.message) : error;
  }
}
