import type { AIMessage } from '@langchain/core/messages';
import type { initChatModel } from 'langchain/chat_models/universal';
import { z } from 'zod';
import type { ModelConfig, Question, Usage } from './types';

export interface Exchange {
  /** Absent when the provider was not reached. */
  response?: Pick<Response, 'status' | 'headers'>;
  /** Not yet validated, and absent when it was not even JSON. */
  output?: unknown;
  tokens?: Omit<Usage, 'requests'>;
}

/** LangChain costs half a second and 70 MB, so only a process that asks a model loads it. */
async function loadLangChain(): Promise<typeof initChatModel> {
  // It and the providers' SDKs would take tracing, keys, headers and addresses from these.
  for (const name of Object.keys(process.env))
    if (/^(?:LANGCHAIN|LANGSMITH|OPENAI|ANTHROPIC)_/.test(name)) Reflect.deleteProperty(process.env, name);
  return (await import('langchain/chat_models/universal')).initChatModel;
}

function providerFields({ provider, apiKey, baseUrl }: ModelConfig, fetch: typeof globalThis.fetch): object {
  if (provider === 'anthropic')
    return {
      modelProvider: provider,
      apiKey,
      anthropicApiUrl: baseUrl?.replace(/\/v1$/, ''),
      clientOptions: { fetch },
    };
  // The SDK insists on a key, even where none is sent.
  return {
    modelProvider: 'openai',
    apiKey: apiKey ?? 'none',
    configuration: { baseURL: baseUrl, fetch },
  };
}

const count = z.int().min(0).catch(0);
const billed = z.object({
  usage: z.object({
    prompt_tokens: count,
    completion_tokens: count,
    input_tokens: count,
    output_tokens: count,
  }),
});

/** From the answer itself, in either protocol's words: one that the SDK refuses is paid for all the same. */
async function tokensIn(response: Response): Promise<Exchange['tokens']> {
  const usage = billed.safeParse(await response.json().catch(() => undefined)).data?.usage;
  return (
    usage && {
      inputTokens: usage.prompt_tokens + usage.input_tokens,
      outputTokens: usage.completion_tokens + usage.output_tokens,
    }
  );
}

/** One request. The SDKs' errors may quote the key or the text, so only the HTTP status of a failure is kept. */
export async function request(
  config: ModelConfig,
  { name, instructions, material, answer, maxOutputTokens = 4096 }: Question<unknown>,
  signal: AbortSignal,
): Promise<Exchange> {
  let response: Response | undefined;
  let tokens: Exchange['tokens'];
  const observedFetch: typeof fetch = async (address, options) => {
    const headers = new Headers(options?.headers);
    if (!config.apiKey) headers.delete('authorization');
    // A redirect would carry the key and the text to an address that the operator did not choose.
    response = await fetch(address, { ...options, headers, redirect: 'manual' });
    tokens = await tokensIn(response.clone());
    return response;
  };

  const { $schema, ...schema } = z.toJSONSchema(answer);
  const createModel = await loadLangChain();
  const model = await createModel(config.model, {
    ...providerFields(config, observedFetch),
    maxTokens: maxOutputTokens,
    maxRetries: 0,
  });
  const method =
    config.provider === 'anthropic' ? { method: 'functionCalling' } : { method: 'jsonSchema', strict: true };
  // Local servers hold the output to the schema without showing it to the model.
  const system = `${instructions}\n\nAnswer in JSON of this schema: ${JSON.stringify(schema)}`;
  try {
    const { raw, parsed } = (await model
      .withStructuredOutput(schema, { name, includeRaw: true, ...method })
      .invoke(
        [
          { role: 'system', content: system },
          { role: 'user', content: material },
        ],
        { signal },
      )) as { raw: AIMessage; parsed: unknown };
    // LangChain completes JSON that was cut off, which would pass for a whole answer.
    const { finish_reason, stop_reason } = raw.response_metadata;
    const cutOff = finish_reason === 'length' || stop_reason === 'max_tokens';
    return { response, output: cutOff ? undefined : parsed, tokens };
  } catch {
    return { response, tokens };
  }
}
