import { z } from 'zod';

const ENCODE = 'write % @ : / ? and # in its user and password as %25 %40 %3A %2F %3F and %23';

/** A bare `/`, `?` or `#` ends a password early, and its start would be taken for the host. */
function hasEncodedCredentials(given: string): boolean {
  // An @ after `?name=` belongs to the query.
  const credentials = /^[\w+]+:\/\/(.*)@/.exec(given.replace(/\?[\w.]+=.*/, ''))?.[1] ?? '';
  try {
    decodeURIComponent(credentials);
  } catch {
    return false;
  }
  return !/[/?#]/.test(credentials);
}

const withCredentials = (): z.ZodString =>
  z.string().refine(hasEncodedCredentials, { error: ENCODE, abort: true });

const url = (...protocols: string[]): z.ZodURL =>
  z.url({
    protocol: new RegExp(`^(${protocols.join('|')})$`),
    error: `expected an address that starts with ${protocols[0]}://`,
  });

const address = (...protocols: string[]): z.ZodString => withCredentials().check(url(...protocols));

const webAddress = url('https', 'http').overwrite((given) => given.replace(/(?<!\/)\/+$/, ''));
const port = z.coerce.number().int().min(1).max(65_535);

const outboundTarget = z.union(
  [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.hostname().regex(/[a-z][\dA-Z_-]*$/)],
  'expected loopback, private, addresses, ranges such as 10.1.0.0/16 or host names, with commas between',
);

/** Every setting that a gateway or service process reads from its environment. */
export const settingsSchema = z.object({
  MUSTER_MODE: z
    .enum(['local', 'production'])
    .default('local')
    .describe(
      '`production` generates no secret and runs no server, and stops the start if one is not set ([more](../operations.md#production))',
    ),
  PORT: port.default(3001).describe('The port of the pages and the API'),
  HOST: z
    .string()
    .default('127.0.0.1')
    .describe('The address to listen on; `0.0.0.0` lets other machines in'),
  PUBLIC_URL: webAddress.describe('The start of every link in pages and mail'),
  API_URL: webAddress
    .optional()
    .describe('Where the pages find the API, if not at `/api` on their own origin'),
  TRUST_PROXY: z.coerce
    .number()
    .int()
    .min(0)
    .default(0)
    .describe("How many proxies stand in front, so that limits apply to the visitor's address"),
  RATE_LIMIT_FACTOR: z.coerce
    .number()
    .positive()
    .default(1)
    .describe('Multiplies every rate limit, for tests and benchmarks'),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'])
    .default('info')
    .describe('`debug`, `info`, `warn`, `error` or `silent`'),
  PROBE_PORT: port
    .optional()
    .describe("A process's port for health probes and metrics. For containers; `muster` does not pass it on"),
  METRICS_PORT: z.coerce
    .number()
    .int()
    .min(1)
    .max(65_530)
    .optional()
    .describe(
      'With `muster start`, the first of six ports on which the processes serve [metrics](monitoring.md)',
    ),
  OTEL_EXPORTER_OTLP_ENDPOINT: webAddress
    .optional()
    .describe(
      'An OpenTelemetry collector that takes [traces](monitoring.md#traces) over HTTP, such as `http://collector:4318`',
    ),
  TRACE_SAMPLE_RATE: z.coerce
    .number()
    .min(0)
    .max(1)
    .default(1)
    .describe('The share of API requests that are traced, from 0 to 1'),
  DRAIN_SECONDS: z.coerce
    .number()
    .min(0)
    .max(600)
    .default(0)
    .describe(
      'How long a gateway that is told to stop still takes requests, while a load balancer notices. For containers',
    ),
  STOP_SECONDS: z.coerce
    .number()
    .min(1)
    .max(3600)
    .default(8)
    .describe(
      'How long a process then has to finish its requests and tasks. For containers; `muster start` waits 15 s at most',
    ),
  APPLICANTS_ROLE: z
    .enum(['both', 'api', 'scoring'])
    .default('both')
    .describe(
      '`scoring` makes an applicants process work only the reading and scoring queues, and `api` everything else. For containers; `muster` does not pass it on',
    ),
  SIGN_UP: z
    .enum(['open', 'closed'])
    .default('open')
    .describe('`closed` leaves invitations as the only way in, once the first company exists'),
  TOKEN_SECRET: z.string().min(32).describe('Signs sessions and links; at least 32 characters'),
  ENCRYPTION_KEY: z
    .string()
    .min(32)
    .optional()
    .describe(
      'Seals stored secrets, in place of `TOKEN_SECRET`; at least 32 characters. Before changing `TOKEN_SECRET`, set this to its old value',
    ),
  // Not parsed as a URL: the address of a replica set lists several hosts.
  MONGODB_URL: withCredentials()
    .regex(/^mongodb(\+srv)?:\/\//, 'expected an address that starts with mongodb://')
    .describe('`mongodb://…` or `mongodb+srv://…` of a replica set. Each service has its own database on it'),
  NATS_URL: address('nats', 'tls').describe(
    '`nats://[USER:PASSWORD@]host:port`, or `tls://…` to insist on TLS, with JetStream and a `max_payload` of 8 MB',
  ),
  REDIS_URL: address('redis', 'rediss').describe(
    '`redis://…` or `rediss://…`, with `maxmemory-policy noeviction`',
  ),
  S3_URL: address('https', 'http')
    .regex(/^\w+:\/\/[^/:]+:[^/]+@[^/@]+\/[^/]+\/?$/, 'expected https://KEY:SECRET@host/bucket')
    .describe('`https://KEY:SECRET@host/bucket`. A missing bucket is created'),
  S3_REGION: z.string().default('us-east-1').describe("The bucket's region"),
  WATCHED_DISK: z
    .string()
    .optional()
    .describe(
      "A folder on MongoDB's disk. With under 256 MB free there, [new files are refused](reliability.md#a-full-disk). `muster` sets it when it runs MongoDB",
    ),
  SMTP_URL: address('smtp', 'smtps').describe(
    '`smtps://USER:PASSWORD@host`, or `smtp://…`. Without it, mail reaches only the test inbox',
  ),
  MAIL_FROM: z
    .string()
    .regex(/^[^\s<>@]+@[^\s<>@]+$/, 'expected an address alone, such as jobs@example.com')
    .default('no-reply@muster.localhost')
    .describe('The sender of all mail'),
  MAIL_PER_HOUR: z.coerce
    .number()
    .int()
    .min(1)
    .default(2000)
    .describe(
      'How many mails one company may send to outsiders in an hour ([more](mail.md#what-holds-mail-back))',
    ),
  IMAP_URL: address('imaps', 'imap')
    .regex(/^\w+:\/\/[^/:]+:[^/]+@/, 'expected imaps://USER:PASSWORD@host')
    .optional()
    .describe(
      '`imaps://USER:PASSWORD@host[:port][/folder]`, the mailbox for replies, bounces and resumes ([more](mail.md#the-mailbox))',
    ),
  IMAP_ADDRESS: z
    .string()
    .regex(
      /^[^\s<>@+]{1,20}@[^\s<>@]+$/,
      'expected an address with at most 20 characters and no + before its @',
    )
    .optional()
    .describe("That mailbox's address, if not `MAIL_FROM`"),
  TEST_INBOX_URL: webAddress
    .optional()
    .describe('The test inbox that pages link to. For containers; `muster` sets it when it runs Mailpit'),
  ZOOM_URL: webAddress
    .default('https://zoom.us')
    .describe('Where Muster signs in to [Zoom](interviews.md#video-links)'),
  ZOOM_API_URL: webAddress.default('https://api.zoom.us/v2').describe("Zoom's API"),
  INDEED_CLIENT_ID: z
    .string()
    .trim()
    .optional()
    .describe('The [Indeed](indeed.md) app for every company that has entered none of its own'),
  INDEED_CLIENT_SECRET: z.string().trim().optional().describe("That app's secret"),
  INDEED_APPLY_TOKEN: z
    .string()
    .trim()
    .optional()
    .describe('The Indeed Apply token for every company that has entered none of its own'),
  INDEED_APPLY_SECRET: z.string().trim().optional().describe("That token's secret"),
  INDEED_AUTH_URL: webAddress
    .default('https://secure.indeed.com')
    .describe('Where an admin signs in to Indeed'),
  INDEED_API_URL: webAddress.default('https://apis.indeed.com').describe("Indeed's tokens and GraphQL API"),
  JOBTARGET_CLIENT_ID: z
    .string()
    .trim()
    .optional()
    .describe(
      'The [JobTarget](jobtarget.md) partner account for every company that has entered none of its own',
    ),
  JOBTARGET_CLIENT_SECRET: z.string().trim().optional().describe("That account's secret"),
  JOBTARGET_API_URL: webAddress.default('https://partner-api.jobtarget.com').describe("JobTarget's API"),
  JOBTARGET_FRAME_ORIGIN: z
    .string()
    .regex(/^https?:\/\/(\*\.)?[\w.-]+(:\d+)?$/, 'expected an origin such as https://*.jobtarget.com')
    .default('https://*.jobtarget.com')
    .describe("The only origin whose marketplace Muster's pages embed"),
  TWILIO_ACCOUNT_SID: z
    .string()
    .regex(/^AC[0-9a-f]{32}$/i, 'expected AC and 32 hexadecimal digits')
    .optional()
    .describe("The Twilio account that sends members' [text messages](notifications.md#text-messages)"),
  TWILIO_AUTH_TOKEN: z.string().trim().optional().describe('Its auth token'),
  TWILIO_FROM: z
    .string()
    .regex(
      /^(\+\d{5,15}|MG[0-9a-f]{32}|[a-z0-9 ]{1,11})$/i,
      'expected a number such as +13125550100, a sender ID, or a messaging service’s MG… SID',
    )
    .optional()
    .describe("Its number, such as `+13125550100`, a sender ID, or a messaging service's SID"),
  TWILIO_API_URL: webAddress.default('https://api.twilio.com').describe("Twilio's API"),
  SMS_PER_DAY: z.coerce
    .number()
    .int()
    .min(0)
    .default(100)
    .describe('How many texts one company may send in a UTC day'),
  SMS_PER_DAY_TOTAL: z.coerce
    .number()
    .int()
    .min(0)
    .default(500)
    .describe('The same for all companies together'),
  OUTBOUND_ALLOW: z
    .string()
    .transform((list) =>
      list
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean),
    )
    .pipe(z.array(outboundTarget))
    .default([])
    .describe(
      "Private hosts that [members' calendars](security.md#addresses-that-muster-will-fetch) and identity providers may be on, such as `dav.internal, 10.1.0.0/16`",
    ),
  AI_PROVIDER: z
    .enum(['openai', 'anthropic', 'openai-compatible'])
    .optional()
    .describe('`openai`, `anthropic` or `openai-compatible`, for a [language model](models.md)'),
  AI_MODEL: z.string().trim().optional().describe("The provider's name for the model"),
  AI_API_KEY: z.string().trim().optional().describe("The provider's key. Ollama and llama.cpp need none"),
  AI_BASE_URL: webAddress
    .optional()
    .describe("The API's address, ending in `/v1`, if not the provider's. Required for `openai-compatible`"),
  AI_DAILY_CALLS: z.coerce
    .number()
    .int()
    .min(0)
    .default(1000)
    .describe('How many resumes each company may send to the model in a UTC day'),
  AI_TIMEOUT_SECONDS: z.coerce
    .number()
    .positive()
    .max(600)
    .default(60)
    .describe('For one question, retries included. A draft waits at most 25'),
});

export type Settings = z.output<typeof settingsSchema>;
