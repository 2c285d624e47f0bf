import { afterEach, expect, test } from '@jest/globals';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { useServerWords } from './server-words';
import { registerStrings, setLanguage, stringsLoaded } from './strings';

globalThis.document = { documentElement: { lang: 'en' } };
afterEach(() => setLanguage('en'));

const shown = (useText) => renderToStaticMarkup(createElement(useText));

/** `fetch` stands for the network: it is asked for a language, and may be slow or fail. */
function greetingOf(namespace, fetch = async () => {}) {
  const file = (language, hello) => () => fetch(language).then(() => ({ default: { hello } }));
  const useStrings = registerStrings(
    namespace,
    { hello: 'Hello' },
    { es: file('es', 'Hola'), fr: file('fr', 'Bonjour'), de: file('de', 'Hallo') },
  );
  return () => shown(() => useStrings()('hello'));
}

test('only the chosen language is fetched, also for a namespace that comes later', async () => {
  await setLanguage('de');
  const fetched = [];
  const greeting = greetingOf('late', async (language) => fetched.push(language));
  await stringsLoaded();
  expect([greeting(), document.documentElement.lang]).toEqual(['Hallo', 'de']);
  expect(new Set(fetched)).toEqual(new Set(['de']));
});

test('the last choice wins over a slower, earlier one', async () => {
  let arrive;
  const french = new Promise((resolve) => (arrive = resolve));
  const greeting = greetingOf('slow', async (language) => language === 'fr' && french);
  const earlier = setLanguage('fr');
  await setLanguage('es');
  arrive();
  await earlier;
  expect([greeting(), document.documentElement.lang]).toEqual(['Hola', 'es']);
});

test('a file that fails leaves English, and is tried again', async () => {
  let isOnline = false;
  const greeting = greetingOf('flaky', async () => isOnline || Promise.reject(new Error('offline')));
  await setLanguage('fr');
  expect(greeting()).toBe('Hello');
  isOnline = true;
  await setLanguage('fr');
  expect(greeting()).toBe('Bonjour');
});

test.each([
  ['en', 'JOB_NOT_FOUND', 'Not that job'],
  ['de', 'JOB_NOT_FOUND', 'Stelle nicht gefunden'],
  ['de', 'FROM_A_NEWER_SERVER', 'Not that job'],
])('in %s, the failure %s reads "%s"', async (language, code, expected) => {
  await setLanguage(language);
  expect(shown(() => useServerWords().error({ code, message: 'Not that job' }))).toBe(expected);
});
