import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import i18next from 'i18next';
import { createTranslate } from './translate';

const strings = JSON.parse(readFileSync(new URL('../locales/en.json', import.meta.url), 'utf8'));
const t = createTranslate({ code: 'en', strings });

const keysOf = (node, prefix = '') =>
  Object.entries(node).flatMap(([name, value]) =>
    typeof value === 'string'
      ? prefix + name.replace(/_(one|other)$/, '')
      : keysOf(value, `${prefix}${name}.`),
  );

test.each([0, 1, 2])('reads every string as i18next does, with a count of %i', async (count) => {
  const reference = await i18next
    .createInstance()
    .init({ lng: 'en', resources: { en: { translation: strings } } });
  const names = [...JSON.stringify(strings).matchAll(/{{(\w+)}}/g)].map(([, name]) => [
    name,
    name.toUpperCase(),
  ]);
  const values = { ...Object.fromEntries(names), count };
  for (const key of keysOf(strings)) expect(t(key, values)).toBe(reference(key, values));
});

test('a value stays text', () => {
  expect(t('job.pageTitle', { job: '{{company}} $& $t(common.optional)', company: 'Acme' })).toBe(
    '{{company}} $& $t(common.optional) at Acme',
  );
});
