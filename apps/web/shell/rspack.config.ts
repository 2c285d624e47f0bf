import { shellConfig } from '../../../tools/build/src/federation-config';

// The dashboard loads no remote, so the shell's own files are the whole of the first screen.
export default shellConfig({
  label: 'First signed-in screen',
  kilobytes: 350,
  except: ['entry-pages', 'month-picker', 'search-select', 'palette', 'bell'],
});
