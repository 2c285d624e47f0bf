import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { checkTranslations } from './check';

const EN = { hello: 'Hello {{name}}', tab: { jobs: 'Jobs' }, day_one: 'A day', day_other: '{{count}} days' };
const FR = {
  hello: 'Bonjour {{name}}',
  tab: { jobs: 'Postes' },
  day_one: '{{count}} jour',
  day_many: '{{count}} de jours',
  day_other: '{{count}} jours',
};
const SOUND = {
  'app/project.json': {},
  'app/strings/en.json': EN,
  'app/strings/fr.json': FR,
  'app/page.tsx': "<p title={t('hello')}>{t(`tab.${id}`)} {t('day', { count })}</p>;",
};

function faultsWith(changes, rules = {}) {
  const root = mkdtempSync(path.join(tmpdir(), 'muster-translations-'));
  try {
    for (const [name, content] of Object.entries({ ...SOUND, ...changes })) {
      if (content === undefined) continue;
      mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
      writeFileSync(path.join(root, name), typeof content === 'string' ? content : JSON.stringify(content));
    }
    return checkTranslations(root, { languages: ['en', 'fr'], ...rules })['app/strings'];
  } finally {
    rmSync(root, { recursive: true });
  }
}

test('sound strings pass', () => {
  expect(faultsWith({})).toEqual([]);
});

test.each([
  [{ tab: {} }, 'tab.jobs is missing'],
  [{ hello: ' ' }, 'hello is missing'],
  [{ day_many: undefined }, 'day_many is missing'],
  [{ day_few: '{{count}} jours' }, 'day_few should not be there'],
  [{ bye: 'Au revoir' }, 'bye should not be there'],
  [{ hello: 'Bonjour {{nom}}' }, 'hello has the placeholders (nom) instead of (name)'],
])('a translation with %j fails: %s', (change, fault) => {
  expect(faultsWith({ 'app/strings/fr.json': { ...FR, ...change } })).toEqual([`fr.json: ${fault}`]);
});

test('English needs its own plural forms', () => {
  expect(faultsWith({ 'app/strings/en.json': { ...EN, day_one: undefined } })).toEqual([
    'en.json: day_one is missing',
  ]);
});

test('a language needs its file', () => {
  const withoutFrench = { 'app/strings/fr.json': undefined };
  expect(faultsWith(withoutFrench)).toEqual(['fr.json: the file is missing']);
});

test('a comment, a test, a vague template and another project do not keep a key in use', () => {
  const changes = {
    'app/page.tsx': "// t('hello')\nt(`tab.${id}`); t('day'); log(`${a}`, `${a}.${b}`);",
    'app/page.test.ts': "t('hello');",
    'other/project.json': {},
    'other/page.ts': "t('hello');",
  };
  expect(faultsWith(changes)).toEqual(['en.json: hello is unused']);
  expect(faultsWith(changes, { sharedWith: { 'app/strings': /^other\// } })).toEqual([]);
});
