import { inspect } from 'node:util';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { ModelServer } from '@muster/testing';
import { z } from 'zod';
import { LanguageModel } from './language-model';

const question = {
  name: 'colours',
  instructions: 'Name the colours.',
  material: 'A {{red}} and {green} flag',
  answer: z.object({ colours: z.array(z.string()).refine(({ length }) => length > 0, 'Name at least one') }),
};
const good = { output: { colours: ['red', 'green'] } };

let server;
beforeEach(async () => {
  server = await ModelServer.start();
});
afterEach(() => server.stop());

describe.each(['openai', 'anthropic', 'openai-compatible'])('%s', (provider) => {
  const modelWith = (changes = {}) =>
    new LanguageModel({
      provider,
      model: server.model,
      apiKey: server.apiKey,
      baseUrl: server.url,
      timeoutSeconds: 60,
      ...changes,
    });

  test('gives a validated answer with its tokens, and keeps the material apart from the instructions', async () => {
    server.willReply(good);
    expect(await modelWith().ask(question)).toEqual({
      ok: true,
      value: good.output,
      usage: { requests: 1, ...ModelServer.TOKENS },
    });
    expect(server.requests).toMatchObject([
      { instructions: expect.stringContaining('Name the colours.'), material: question.material },
    ]);
  });

  test('tries again after an outage, and says what was wrong with an answer', async () => {
    server.willReply({ status: 529, retryAfter: 0 }, { output: { colours: [] } }, good);
    expect(await modelWith().ask(question)).toMatchObject({
      ok: true,
      usage: { requests: 3, outputTokens: 2 * ModelServer.TOKENS.outputTokens },
    });
    expect(server.requests[2].instructions).toContain('Name at least one');
  });

  test.each([
    [{ status: 429, retryAfter: 0 }, 'rate-limited', 3],
    [{ status: 429, retryAfter: 3600 }, 'rate-limited', 1],
    [{ status: 500, retryAfter: 0 }, 'unavailable', 3],
    [{ status: 400 }, 'refused', 1],
    [{ status: 307 }, 'refused', 1],
    [{ text: 'Sorry, I cannot.' }, 'invalid-output', 3],
    [{ output: { colors: 'red' } }, 'invalid-output', 3],
    [{ ...good, cutOff: true }, 'invalid-output', 3],
    [{ page: '<h1>Sign in to the proxy</h1>' }, 'invalid-output', 3],
  ])('%j fails as %s after %i requests', async (reply, cause, requests) => {
    server.willReply(reply, reply, reply, good);
    expect(await modelWith().ask(question)).toMatchObject({ ok: false, cause, usage: { requests } });
    expect(server.requests).toHaveLength(requests);
  });

  test('the tokens of an unusable answer are counted too', async () => {
    server.willReply({ text: 'Sorry, I cannot.' }, { ...good, cutOff: true }, good);
    expect((await modelWith().ask(question)).usage.inputTokens).toBe(3 * ModelServer.TOKENS.inputTokens);
  });

  test('a dropped connection is tried again', async () => {
    server.willReply('drop', good);
    expect(await modelWith().ask(question)).toMatchObject({ ok: true, usage: { requests: 2 } });
  });

  test('gives up at the earlier of the operator’s and the caller’s time', async () => {
    server.willReply('hang', 'hang');
    expect(await modelWith({ timeoutSeconds: 0.2 }).ask(question)).toMatchObject({ cause: 'timeout' });
    expect(await modelWith({ timeoutSeconds: 600 }).ask({ ...question, withinSeconds: 0.2 })).toMatchObject({
      cause: 'timeout',
    });
  });

  test('a wrong key or model is named as the cause, and the key is shown nowhere', async () => {
    const model = modelWith({ apiKey: 'sk-mistyped' });
    const result = await model.ask(question);
    expect(result).toMatchObject({ cause: 'unauthorized', status: 401, usage: { requests: 1 } });
    expect(inspect([model, result], { depth: null })).not.toContain('mistyped');
    expect(await modelWith({ model: 'other' }).ask(question)).toMatchObject({
      cause: 'refused',
      status: 404,
    });
  });
});

test('a local server gets no key, whatever the environment holds, and nothing is traced', async () => {
  server.apiKey = undefined;
  Object.assign(process.env, {
    OPENAI_API_KEY: 'sk-stray',
    OPENAI_ORG_ID: 'org-stray',
    LANGSMITH_TRACING: 'true',
    LANGSMITH_ENDPOINT: server.url,
    LANGCHAIN_CALLBACKS_BACKGROUND: 'false',
  });
  server.willReply(good);
  const config = {
    provider: 'openai-compatible',
    model: server.model,
    baseUrl: server.url,
    timeoutSeconds: 60,
  };

  expect(await new LanguageModel(config).ask(question)).toMatchObject({ ok: true });
  expect(server.requests[0].headers.authorization).toBeUndefined();
  expect(JSON.stringify(server.requests)).not.toContain('stray');
  expect(server.refusals).toEqual([]);
});
