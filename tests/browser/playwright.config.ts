import { defineConfig } from 'playwright/test';
import { findChromium, QUIET_FLAGS } from './chromium';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    actionTimeout: 20_000,
    launchOptions: { executablePath: findChromium(), args: QUIET_FLAGS },
  },
});
