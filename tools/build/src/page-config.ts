import path from 'node:path';
import { rspack, type Configuration, type RspackPluginInstance } from '@rspack/core';
import { workspaceRoot } from './workspace';

/** Set while `npm run dev` watches the build. */
export const isWatched = (): boolean => process.env['MUSTER_DEV'] === '1';

export const fromRoot = (file: string): string => path.join(workspaceRoot, file);

/** What the shell, the remotes and a remote running alone have in common. */
export function pageConfig(app: string, development: boolean, { refresh = false } = {}): Configuration {
  const filename = development ? '[name].js' : '[name].[contenthash:8].js';
  const cssFilename = filename.replace(/js$/, 'css');
  return {
    name: `web-${app}`,
    context: workspaceRoot,
    mode: development ? 'development' : 'production',
    // Never one of the `eval` kinds, which the Content-Security-Policy refuses.
    devtool: development ? 'cheap-module-source-map' : false,
    target: ['web', 'es2022'],
    lazyCompilation: false,
    output: {
      path: fromRoot(`dist/web/${app}`),
      uniqueName: `muster_${app}`,
      filename,
      chunkFilename: filename,
      cssFilename,
      cssChunkFilename: cssFilename,
      assetModuleFilename: '[name].[contenthash:8][ext]',
      clean: true,
    },
    resolve: { extensions: ['.ts', '.tsx', '.js'], tsConfig: fromRoot('tsconfig.base.json') },
    module: {
      rules: [
        {
          test: /\.tsx?$/,
          loader: 'builtin:swc-loader',
          options: {
            detectSyntax: 'auto',
            jsc: {
              target: 'es2022',
              transform: { react: { runtime: 'automatic', refresh, development: refresh } },
            },
          },
        },
        { test: /\.css$/, type: 'css' },
        // Lets the sign-in form, and its form library, stay out of the first signed-in screen.
        { include: fromRoot('libs/web/host/src'), sideEffects: false },
      ],
    },
    performance: false,
    stats: 'errors-warnings',
  };
}

/** Emits `index.html` and the files that it names. */
export const htmlPage = ({ devReload }: { devReload: boolean }): RspackPluginInstance[] => [
  new rspack.HtmlRspackPlugin({
    template: fromRoot('libs/web/host/page/index.ejs'),
    templateParameters: { devReload: devReload ? '<script defer src="/static/dev-reload.js"></script>' : '' },
    // The gateway finds the API's meta tag by its exact text.
    minify: false,
  }),
  new rspack.CopyRspackPlugin({ patterns: [{ from: fromRoot('libs/web/host/page/public') }] }),
];
