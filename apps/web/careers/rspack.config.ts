import path from 'node:path';
import { type Compiler, type Configuration, rspack } from '@rspack/core';
import { SizeBudget } from '../../../tools/build/src';
import { workspaceRoot } from '../../../tools/build/src/workspace';

const isDevelopment = process.env.MUSTER_DEV === '1';
const BROWSER_OUTPUT = path.join(workspaceRoot, 'dist/web/careers');
const PUBLIC_PATH = '/static/careers/';
const BROWSERS = ['chrome >= 105', 'firefox >= 121', 'safari >= 16'];
const ASSETS_FILE = 'assets.json';
/** The pages that need a script. Each has its own, so that none weighs on the form. */
const PAGES = ['apply', 'schedule', 'application', 'request', 'reply'];

/** Tells the renderer the hashed names of the browser's files, as `src/server/assets.d.ts` describes. */
function listAssets(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('listAssets', (compilation) => {
    const stage = rspack.Compilation.PROCESS_ASSETS_STAGE_REPORT;
    compilation.hooks.processAssets.tap({ name: 'listAssets', stage }, (assets) => {
      const named = (pattern: RegExp): string[] => Object.keys(assets).filter((name) => pattern.test(name));
      const addresses = (pattern: RegExp): string[] => named(pattern).map((name) => PUBLIC_PATH + name);
      const list = {
        scripts: Object.fromEntries(PAGES.map((page) => [page, addresses(new RegExp(`^${page}\\..*js$`))])),
        styles: addresses(/^styles\..*css$/),
        fonts: addresses(/^inter-latin-wght/),
        developmentScripts: isDevelopment ? ['/static/dev-reload.js'] : [],
        embedSource: named(/^embed\..*js$/)
          .map((name) => assets[name]?.source().toString())
          .join(''),
      };
      compilation.emitAsset(ASSETS_FILE, new rspack.sources.RawSource(JSON.stringify(list)));
    });
  });
}

const common = {
  context: path.join(workspaceRoot, 'apps/web/careers'),
  mode: isDevelopment ? 'development' : 'production',
  devtool: isDevelopment && 'source-map',
  resolve: { extensions: ['.tsx', '.ts', '.js'], tsConfig: path.join(workspaceRoot, 'tsconfig.base.json') },
  module: {
    rules: [
      {
        test: /\.tsx?$/,
        loader: 'builtin:swc-loader',
        options: {
          jsc: {
            target: 'es2022',
            parser: { syntax: 'typescript', tsx: true },
            transform: { react: { runtime: 'automatic' } },
          },
        },
      },
      { test: /\.css$/, type: 'css' },
    ],
  },
  performance: false,
  stats: 'errors-warnings',
} satisfies Configuration;

const browser: Configuration = {
  ...common,
  name: 'careers',
  target: ['web', 'es2022'],
  entry: {
    ...Object.fromEntries(PAGES.map((page) => [page, `./src/${page}/browser.ts`])),
    embed: './src/embed/browser.ts',
    styles: './src/styles/index.css',
  },
  output: {
    path: BROWSER_OUTPUT,
    publicPath: PUBLIC_PATH,
    filename: '[name].[contenthash:8].js',
    cssFilename: '[name].[contenthash:8].css',
    assetModuleFilename: '[name].[contenthash:8][ext]',
    clean: true,
  },
  optimization: {
    minimizer: [
      new rspack.SwcJsMinimizerRspackPlugin(),
      // Rewritten for older browsers, `:is()` and logical properties would change which rule wins.
      new rspack.LightningCssMinimizerRspackPlugin({ minimizerOptions: { targets: BROWSERS } }),
    ],
  },
  plugins: [
    listAssets,
    !isDevelopment &&
      new SizeBudget({
        label: 'The application form',
        kilobytes: 90,
        except: ['schedule', 'application', 'request', 'reply', 'embed', 'styles'],
      }),
    !isDevelopment &&
      new SizeBudget({
        label: 'The page of interview times',
        kilobytes: 90,
        except: ['apply', 'application', 'request', 'reply', 'embed', 'styles'],
      }),
  ],
};

// React is a development dependency, so this bundle holds everything that it needs.
const renderer: Configuration = {
  ...common,
  name: 'careers-renderer',
  dependencies: ['careers'],
  target: 'node20.19',
  entry: './src/server/renderer.ts',
  resolve: { ...common.resolve, alias: { 'careers-assets': path.join(BROWSER_OUTPUT, ASSETS_FILE) } },
  output: {
    path: path.join(workspaceRoot, 'dist/careers-renderer'),
    module: true,
    filename: '[name].js',
    chunkFormat: 'module',
    library: { type: 'module' },
    clean: true,
  },
  optimization: { minimize: false },
};

export default [browser, renderer];
