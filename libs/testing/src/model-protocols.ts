// The parts of OpenAI's Chat Completions and Anthropic's Messages that structured output uses, from their
// documentation. Unknown fields are refused, as the providers refuse them.
import type { IncomingHttpHeaders } from 'node:http';
import { z } from 'zod';

export interface Asked {
  model: string;
  name: string;
  instructions: string;
  material: string;
  schema: object;
}

/** What the model says: JSON in the shape asked for, or prose. */
export type Said = { output: unknown; cutOff?: true } | { text: string };

export interface Protocol {
  keyOf(headers: IncomingHttpHeaders): unknown;
  /** Throws for a request that the provider would refuse. */
  read(body: unknown, headers: IncomingHttpHeaders): Asked;
  answer(asked: Asked, said: Said): object;
  error(status: number, message: string): object;
}

export const TOKENS = { inputTokens: 120, outputTokens: 45 };

const name = z.string().regex(/^[\w-]{1,64}$/);
const objectSchema = z.looseObject({ type: z.literal('object') });
const content = z.union([
  z.string().min(1),
  z
    .array(z.strictObject({ type: z.literal('text'), text: z.string().min(1) }))
    .transform((parts) => parts.map(({ text }) => text).join('')),
]);

function isStrict(node: unknown): boolean {
  if (typeof node !== 'object' || node === null) return true;
  const {
    type,
    properties = {},
    required = [],
    additionalProperties,
  } = node as z.core.JSONSchema.ObjectSchema;
  const closed =
    additionalProperties === false && Object.keys(properties).every((key) => required.includes(key));
  return (type !== 'object' || closed) && Object.values(node).every(isStrict);
}

const chatRequest = z.strictObject({
  model: z.string(),
  messages: z.array(z.strictObject({ role: z.enum(['system', 'developer', 'user']), content })).min(1),
  stream: z.literal(false).optional(),
  max_tokens: z.int().positive().optional(),
  max_completion_tokens: z.int().positive().optional(),
  response_format: z.strictObject({
    type: z.literal('json_schema'),
    json_schema: z
      .strictObject({
        name,
        description: z.string().optional(),
        schema: objectSchema,
        strict: z.boolean().nullish(),
      })
      .refine(
        ({ strict, schema }) => !strict || isStrict(schema),
        'Every object must be closed, and every field required',
      ),
  }),
});

const bearerOf: Protocol['keyOf'] = ({ authorization = '' }) => /^Bearer (.+)/.exec(authorization)?.[1];

const openAi: Protocol = {
  keyOf: bearerOf,
  read(body) {
    const { model, messages, response_format } = chatRequest.parse(body);
    const from = (user: boolean): string =>
      messages.flatMap(({ role, content }) => ((role === 'user') === user ? content : [])).join('\n');
    const { name, schema } = response_format.json_schema;
    return { model, name, schema, instructions: from(false), material: from(true) };
  },
  answer: ({ model }, said) => ({
    id: 'chatcmpl-1',
    object: 'chat.completion',
    created: Math.floor(Date.now() / 1000),
    model,
    choices: [
      {
        index: 0,
        message: {
          role: 'assistant',
          content: 'text' in said ? said.text : JSON.stringify(said.output),
          refusal: null,
        },
        finish_reason: 'cutOff' in said ? 'length' : 'stop',
      },
    ],
    usage: {
      prompt_tokens: TOKENS.inputTokens,
      completion_tokens: TOKENS.outputTokens,
      total_tokens: TOKENS.inputTokens + TOKENS.outputTokens,
    },
  }),
  error: (status, message) => ({
    error: {
      message,
      type: status >= 500 ? 'server_error' : 'invalid_request_error',
      param: null,
      code: null,
    },
  }),
};

const messagesRequest = z
  .strictObject({
    model: z.string(),
    max_tokens: z.int().positive(),
    system: content.optional(),
    messages: z.array(z.strictObject({ role: z.literal('user'), content })).min(1),
    stream: z.literal(false).optional(),
    thinking: z.strictObject({ type: z.literal('disabled') }).optional(),
    tools: z.tuple([
      z.strictObject({ name, description: z.string().optional(), input_schema: objectSchema }),
    ]),
    tool_choice: z.strictObject({ type: z.literal('tool'), name }),
  })
  .refine(({ tools, tool_choice }) => tools[0].name === tool_choice.name, 'No such tool');

const ANTHROPIC_ERRORS: Record<number, string> = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  403: 'permission_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

const anthropic: Protocol = {
  // Anthropic's own SDK sends the key as a bearer token.
  keyOf: (headers) => headers['x-api-key'] ?? bearerOf(headers),
  read(body, headers) {
    z.enum(['2023-06-01', '2026-10-21'], 'anthropic-version: header is required').parse(
      headers['anthropic-version'],
    );
    const { model, system = '', messages, tools } = messagesRequest.parse(body);
    const material = messages.map(({ content }) => content).join('\n');
    return { model, name: tools[0].name, schema: tools[0].input_schema, instructions: system, material };
  },
  answer: ({ model, name }, said) => ({
    id: 'msg_1',
    type: 'message',
    role: 'assistant',
    model,
    content: [
      'text' in said
        ? { type: 'text', text: said.text }
        : { type: 'tool_use', id: 'toolu_1', name, input: said.output },
    ],
    stop_reason: 'cutOff' in said ? 'max_tokens' : 'text' in said ? 'end_turn' : 'tool_use',
    stop_sequence: null,
    usage: { input_tokens: TOKENS.inputTokens, output_tokens: TOKENS.outputTokens },
  }),
  error: (status, message) => ({
    type: 'error',
    error: { type: ANTHROPIC_ERRORS[status] ?? 'api_error', message },
  }),
};

export const PROTOCOLS: Partial<Record<string, Protocol>> = {
  'POST /v1/chat/completions': openAi,
  'POST /v1/messages': anthropic,
};
