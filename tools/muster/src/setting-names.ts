import { settingsSchema } from '@muster/server/runtime/settings';

/** For the test runner, which keeps a user's own settings away from the tests. */
export const SETTING_NAMES: readonly string[] = Object.keys(settingsSchema.shape);
