import { nodeConfig } from '../build/src/node-config';

// Outside `dist`, which is what ships, and as deep as `tools/muster/bin/lib`, whose code finds the checkout from its place.
export default nodeConfig({
  entry: { main: 'tools/chaos/src/main.ts' },
  output: '../node_modules/.cache/tools/chaos',
});
