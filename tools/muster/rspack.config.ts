import { nodeConfig } from '../build/src';

const config = nodeConfig({
  entry: {
    main: 'tools/muster/src/main.ts',
    reader: 'tools/muster/src/parse/reader.main.ts',
    remote: 'tools/muster/src/remote/remote.main.ts',
    'print-settings': 'tools/muster/src/settings/print.main.ts',
    'setting-names': 'tools/muster/src/setting-names.ts',
  },
  output: 'muster',
});

// A library, because `bin/muster.js` and the test runner import from it.
export default { ...config, output: { ...config.output, library: { type: 'module' } } };
