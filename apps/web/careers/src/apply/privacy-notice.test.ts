import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { LANGUAGES, PRIVACY_NOTICE_VERSION } from '@muster/contracts/plain';

// Applicants record the version that they were shown. Add a version here; never change one's fingerprint.
const FINGERPRINTS = {
  '2026-12-25': '467594274f8c',
  '2026-12-30': 'd4e925a04112',
  '2026-12-31': 'f1312a2aecbd',
  '2027-01-01': 'f76a83a2364c',
};

test('the privacy notice says what its version said', () => {
  const notices = LANGUAGES.map(
    (language) =>
      JSON.parse(readFileSync(new URL(`../locales/${language}.json`, import.meta.url), 'utf8')).privacy,
  );
  const fingerprint = createHash('sha256').update(JSON.stringify(notices)).digest('hex').slice(0, 12);
  expect(fingerprint).toBe(FINGERPRINTS[PRIVACY_NOTICE_VERSION]);
});
