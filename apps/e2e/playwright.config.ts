import { defineConfig } from '@playwright/test';
import { stack } from '@muster/testing';

export default defineConfig({
  testDir: 'journeys',
  outputDir: '../../test-results',
  // Each journey has a company of its own, and much of its time is spent waiting.
  workers: 2,
  forbidOnly: true,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: stack().url,
    locale: 'en-US',
    timezoneId: 'America/Chicago',
    viewport: { width: 1440, height: 900 },
    // Axe would otherwise measure contrast in the middle of a fade.
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: process.env.CHROMIUM_PATH, args: ['--disable-quic'] },
  },
});
