import { nodeConfig } from '../../../tools/build/src/node-config';

export default nodeConfig({
  entry: { main: 'apps/api/notifications/src/main.ts' },
  output: 'api/notifications',
});
