import { nodeConfig } from '../../../tools/build/src/node-config';

export default nodeConfig({
  entry: {
    main: 'apps/api/gateway/src/main.ts',
    'print-openapi': 'apps/api/gateway/src/reference/print-openapi.ts',
  },
  output: 'api/gateway',
});
