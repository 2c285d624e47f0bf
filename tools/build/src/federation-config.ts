import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';
import { rspack, type Configuration } from '@rspack/core';
import { BuildRecord } from './build-record';
import { proxyingServer, serverAroundShell } from './dev-server';
import { fromRoot, htmlPage, isWatched, pageConfig } from './page-config';
import { developmentReact, REPLACEABLE_REACT, withReactRefresh } from './react-refresh';
import { SizeBudget, type Budget } from './size-budget';

const SHARED_PACKAGES = ['react', 'react/jsx-runtime'];

// A shared module cannot be tree-shaken. So Chakra, the router, the query cache and i18next are not shared
// themselves: they reach the remotes through these libs, which export only what Muster uses.
const SHARED_LIBS = ['api', 'i18n', 'session', 'ui'].map((lib) => `@muster/web/${lib}`);

const FEDERATION = { shareStrategy: 'loaded-first', dts: false, manifest: false, dev: false } as const;

const share = <Options extends object>(modules: string[], options: Options): Record<string, Options> =>
  Object.fromEntries(modules.map((name) => [name, { singleton: true, requiredVersion: false, ...options }]));

export function shellConfig(budget: Budget): Configuration {
  const base = pageConfig('shell', isWatched());
  return {
    ...base,
    entry: { main: './apps/web/shell/src/main.tsx' },
    output: { ...base.output, publicPath: '/static/shell/' },
    module: { rules: [...(base.module?.rules ?? []), REPLACEABLE_REACT] },
    optimization: {
      splitChunks: {
        // Packages change less often than our code, so they stay cached across most releases.
        cacheGroups: { packages: { name: 'packages', test: /node_modules.*\.[cm]?js$/, chunks: 'initial' } },
      },
    },
    plugins: [
      new ModuleFederationPlugin({
        ...FEDERATION,
        name: 'muster_shell',
        shared: {
          ...share(SHARED_PACKAGES, { eager: true }),
          // Federation wants a version. The one that is checked is `LIBS_VERSION`, in the host lib.
          ...share(SHARED_LIBS, { eager: true, version: '1.0.0' }),
        },
        experiments: { provideExternalRuntime: true, optimization: { disableSnapshot: true, target: 'web' } },
      }),
      ...htmlPage({ devReload: isWatched() }),
      new rspack.CopyRspackPlugin({ patterns: [{ from: fromRoot('apps/web/shell/remotes.json') }] }),
      new BuildRecord('shell', 'shell.json'),
      !isWatched() && new SizeBudget(budget),
    ],
  };
}

export interface RemoteApp {
  /** Its folder in `apps/web`, and its key in the shell's `remotes.json`. */
  name: string;
  /** Where `nx dev` and `nx serve` listen. */
  port: number;
}

function federatedRemote(name: string, base: Configuration): Configuration {
  return {
    ...base,
    entry: {},
    output: { ...base.output, publicPath: 'auto' },
    plugins: [
      new ModuleFederationPlugin({
        ...FEDERATION,
        name: `muster_${name.replaceAll('-', '_')}`,
        filename: 'remote-entry.js',
        exposes: {
          './remote': { import: `./apps/web/${name}/src/remote.tsx`, name: 'remote' },
          './libs-version': { import: './libs/web/host/src/libs-version.ts', name: 'libs-version' },
        },
        shared: share([...SHARED_PACKAGES, ...SHARED_LIBS], { import: false as const }),
        experiments: { externalRuntime: true },
      }),
      new BuildRecord(name, 'remote.json'),
    ],
  };
}

function remoteInShell({ name, port }: RemoteApp): Configuration[] {
  const base = federatedRemote(name, pageConfig(name, true, { refresh: true }));
  const remote = withReactRefresh({ ...base, output: { ...base.output, clean: false } });
  return [{ ...remote, devServer: serverAroundShell(name, port) }, developmentReact(name)];
}

function loneRemote({ name, port }: RemoteApp): Configuration {
  const base = pageConfig(name, true);
  return {
    ...base,
    entry: { main: `./apps/web/${name}/src/alone.ts` },
    output: { ...base.output, publicPath: '/', clean: false },
    plugins: htmlPage({ devReload: false }),
    devServer: { ...proxyingServer(port, '/api'), hot: false, historyApiFallback: true },
  };
}

/** A remote for the shell to load, or one on a dev server: inside a running shell, or as a page of its own. */
export function remoteConfig(remote: RemoteApp): Configuration | Configuration[] {
  if (process.env['MUSTER_IN_SHELL'] === '1') return remoteInShell(remote);
  return process.env['MUSTER_ALONE'] === '1'
    ? loneRemote(remote)
    : federatedRemote(remote.name, pageConfig(remote.name, isWatched()));
}
