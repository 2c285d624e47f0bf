import { nodeConfig } from '../../../tools/build/src/node-config';

export default nodeConfig({
  entry: {
    main: 'apps/api/applicants/src/main.ts',
    screener: 'apps/api/applicants/src/screening/screener.main.ts',
  },
  output: 'api/applicants',
});
