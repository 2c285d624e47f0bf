// React Refresh keeps a screen's state across an edit, but needs React's development build, which a released shell
// lacks. So a remote's dev server puts one into the page first, and the shell takes it in place of its own.
import type { Configuration, RuleSetRule } from '@rspack/core';
import { ReactRefreshRspackPlugin } from '@rspack/plugin-react-refresh';
import { fromRoot, pageConfig } from './page-config';

/** For the shell's build. */
export const REPLACEABLE_REACT: RuleSetRule = {
  test: /node_modules[\\/]react(-dom)?[\\/](index|client|jsx-runtime)\.js$/,
  loader: fromRoot('tools/build/src/replaceable-react-loader.js'),
};

export function developmentReact(remote: string): Configuration {
  const base = pageConfig(remote, true);
  return {
    ...base,
    name: 'development-react',
    entry: { 'development-react': './tools/build/src/development-react.js' },
    output: { ...base.output, uniqueName: 'muster_development_react', clean: false },
  };
}

export const withReactRefresh = (config: Configuration): Configuration => ({
  ...config,
  // The one that React was introduced to.
  externals: { 'react-refresh/runtime': 'var musterDevelopmentReact.refresh' },
  plugins: [...(config.plugins ?? []), new ReactRefreshRspackPlugin({ injectEntry: false })],
});
