import { z } from 'zod';

const address = (...protocols: string[]): z.ZodURL =>
  z.url({
    protocol: new RegExp(`^(${protocols.join('|')})$`),
    error: ({ input }) =>
      input === undefined ? undefined : `expected an address that starts with ${protocols[0]}://`,
  });

const webAddress = address('https', 'http').overwrite((url) => url.replace(/\/+$/, ''));
const port = z.coerce.number().int().min(1).max(65_535);

const outboundTarget = z.union(
  [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.hostname().regex(/[a-z][\w-]*$/)],
  'expected loopback, private, addresses, ranges such as 10.1.0.0/16 or host names, with commas between',
);

/** Every setting that a gateway or service process reads from its environment. */
export const settingsSchema = z.object({
  PORT: port.default(3001),
  HOST: z.string().default('127.0.0.1'),
  PUBLIC_URL: webAddress,
  API_URL: webAddress.optional(),
  TRUST_PROXY: z.coerce.number().int().min(0).default(0),
  RATE_LIMIT_FACTOR: z.coerce.number().positive().default(1),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  PROBE_PORT: port.optional(),
  SIGN_UP: z.enum(['open', 'closed']).default('open'),
  TOKEN_SECRET: z.string().min(32),
  ENCRYPTION_KEY: z.string().min(32).optional(),
  // Not parsed as a URL: the address of a replica set lists several hosts.
  MONGODB_URL: z.string().regex(/^mongodb(\+srv)?:\/\//, 'expected an address that starts with mongodb://'),
  NATS_URL: address('nats', 'tls'),
  REDIS_URL: address('redis', 'rediss'),
  S3_URL: address('https', 'http').regex(
    /^\w+:\/\/[^/:]+:[^/]+@[^/]+\/[^/]+\/?$/,
    'expected https://KEY:SECRET@host/bucket',
  ),
  S3_REGION: z.string().default('us-east-1'),
  SMTP_URL: address('smtp', 'smtps'),
  MAIL_FROM: z
    .string()
    .regex(/^[^\s<>@]+@[^\s<>@]+$/, 'expected an address alone, such as jobs@example.com')
    .default('no-reply@muster.localhost'),
  MAIL_PER_HOUR: z.coerce.number().int().min(1).default(2000),
  IMAP_URL: address('imaps', 'imap')
    .regex(/^\w+:\/\/[^/:]+:[^/]+@/, 'expected imaps://USER:PASSWORD@host')
    .optional(),
  IMAP_ADDRESS: z
    .string()
    .regex(
      /^[^\s<>@+]{1,20}@[^\s<>@]+$/,
      'expected an address with at most 20 characters and no + before its @',
    )
    .optional(),
  TEST_INBOX_URL: webAddress.optional(),
  ZOOM_URL: webAddress.default('https://zoom.us'),
  ZOOM_API_URL: webAddress.default('https://api.zoom.us/v2'),
  INDEED_CLIENT_ID: z.string().trim().optional(),
  INDEED_CLIENT_SECRET: z.string().trim().optional(),
  INDEED_APPLY_TOKEN: z.string().trim().optional(),
  INDEED_APPLY_SECRET: z.string().trim().optional(),
  INDEED_AUTH_URL: webAddress.default('https://secure.indeed.com'),
  INDEED_API_URL: webAddress.default('https://apis.indeed.com'),
  JOBTARGET_CLIENT_ID: z.string().trim().optional(),
  JOBTARGET_CLIENT_SECRET: z.string().trim().optional(),
  JOBTARGET_API_URL: webAddress.default('https://partner-api.jobtarget.com'),
  JOBTARGET_FRAME_ORIGIN: z
    .string()
    .regex(/^https?:\/\/(\*\.)?[\w.-]+(:\d+)?$/, 'expected an origin such as https://*.jobtarget.com')
    .default('https://*.jobtarget.com'),
  TWILIO_ACCOUNT_SID: z
    .string()
    .regex(/^AC[0-9a-f]{32}$/i, 'expected AC and 32 hexadecimal digits')
    .optional(),
  TWILIO_AUTH_TOKEN: z.string().trim().optional(),
  TWILIO_FROM: z
    .string()
    .regex(
      /^(\+\d{5,15}|MG[0-9a-f]{32}|[a-z0-9 ]{1,11})$/i,
      'expected a number such as +13125550100, a sender ID, or a messaging service’s MG… SID',
    )
    .optional(),
  TWILIO_API_URL: webAddress.default('https://api.twilio.com'),
  SMS_PER_DAY: z.coerce.number().int().min(0).default(100),
  SMS_PER_DAY_TOTAL: z.coerce.number().int().min(0).default(500),
  OUTBOUND_ALLOW: z
    .string()
    .transform((list) =>
      list
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean),
    )
    .pipe(z.array(outboundTarget))
    .default([]),
  AI_PROVIDER: z.enum(['openai', 'anthropic', 'openai-compatible']).optional(),
  AI_MODEL: z.string().trim().optional(),
  AI_API_KEY: z.string().trim().optional(),
  AI_BASE_URL: webAddress.optional(),
  AI_DAILY_CALLS: z.coerce.number().int().min(0).default(1000),
  AI_TIMEOUT_SECONDS: z.coerce.number().positive().max(600).default(60),
});

export type Settings = z.output<typeof settingsSchema>;

/** A model that is half set up would silently leave everything to the built-in methods. */
export function requireWholeModel(given: Partial<Settings>, context: z.RefinementCtx): void {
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

/** Where the API is, for an address that leaves Muster. */
export const apiUrl = (): string => settings().API_URL ?? `${settings().PUBLIC_URL}/api`;

export function settings(): Settings {
  return (loaded ??= parseSettings(settingsSchema.superRefine(requireWholeModel), process.env));
}
