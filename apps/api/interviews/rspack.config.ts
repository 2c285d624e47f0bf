import { nodeConfig } from '../../../tools/build/src/node-config';

export default nodeConfig({ entry: { main: 'apps/api/interviews/src/main.ts' }, output: 'api/interviews' });
