import { nodeConfig } from '../build/src/node-config';

// Outside `dist`, which is what ships.
export default nodeConfig({
  entry: {
    main: 'tools/benchmarks/src/scale/main.ts',
    baseline: 'tools/benchmarks/src/scale/baseline.main.ts',
    importing: 'tools/benchmarks/src/importing.ts',
    reading: 'tools/benchmarks/src/reading.ts',
    limits: 'tools/benchmarks/src/limits/main.ts',
    patterns: 'tools/benchmarks/src/patterns/main.ts',
    ranking: 'tools/benchmarks/src/ranking/main.ts',
  },
  output: '../node_modules/.cache/benchmarks',
});
