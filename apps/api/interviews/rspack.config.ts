import { nodeConfig } from '../../../tools/build/src/node-config';

export default nodeConfig({
  entry: {
    main: 'apps/api/interviews/src/main.ts',
    seed: 'apps/api/interviews/src/seeding/seed.main.ts',
    'ics-reader': 'apps/api/interviews/src/connections/ics/reader.main.ts',
  },
  output: 'api/interviews',
});
