import { nodeConfig } from '../../../tools/build/src/node-config';

export default nodeConfig({
  entry: {
    main: 'apps/api/applicants/src/main.ts',
    seed: 'apps/api/applicants/src/seeding/seed.main.ts',
    screener: 'apps/api/applicants/src/screening/screener.main.ts',
  },
  output: 'api/applicants',
});
