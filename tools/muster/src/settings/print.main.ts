import { settingsReference } from './reference';

process.stdout.write(settingsReference());
