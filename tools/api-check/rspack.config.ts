import { nodeConfig } from '../build/src/node-config';

// Outside `dist`, which is what ships.
export default nodeConfig({
  entry: { main: 'tools/api-check/src/main.ts' },
  output: '../node_modules/.cache/api-check',
});
