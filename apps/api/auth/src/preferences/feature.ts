import type { Feature } from '@muster/server/service';
import { PreferencesController } from './preferences.controller';

export const preferences: Feature = { controllers: [PreferencesController] };
