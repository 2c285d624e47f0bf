import { nodeConfig } from '../../../tools/build/src/node-config';

export default nodeConfig({ entry: { main: 'apps/api/auth/src/main.ts' }, output: 'api/auth' });
