// First, since React looks for the hook as it loads.
import '@rspack/plugin-react-refresh/react-refresh-entry';
import react from 'react';
import reactDom from 'react-dom';
import reactDomClient from 'react-dom/client';
import refresh from 'react-refresh/runtime';
import jsxRuntime from 'react/jsx-runtime';

// Running shells read these names, so they stay as they are.
Object.assign(globalThis, {
  musterDevelopmentReact: {
    'react/index.js': react,
    'react/jsx-runtime.js': jsxRuntime,
    'react-dom/index.js': reactDom,
    'react-dom/client.js': reactDomClient,
    refresh,
  },
});
