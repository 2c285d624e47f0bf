import { nodeConfig } from '../../../tools/build/src/node-config';

export default nodeConfig({
  entry: { main: 'apps/api/jobs/src/main.ts', seed: 'apps/api/jobs/src/seeding/seed.main.ts' },
  output: 'api/jobs',
});
