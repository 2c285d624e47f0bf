import { expect, test } from '@jest/globals';
import { inLogicalOrder } from './right-to-left';

const seen = (word) => [...word].reverse().join('');

test('a Hebrew line is turned round, but not the numbers and Latin words in it', () => {
  expect(inLogicalOrder(`Microsoft Excel ${seen('אחיות עם')} 12 ${seen('ניהול')}`)).toBe(
    'ניהול 12 אחיות עם Microsoft Excel',
  );
});

test('an Arabic name in an English line is turned round alone', () => {
  expect(inLogicalOrder(`Senior engineer at ${seen('شركة النور')} since 2019`)).toBe(
    'Senior engineer at شركة النور since 2019',
  );
});
