import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import i18next from 'eslint-plugin-i18next';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', 'apps/e2e/**', 'libs/testing/**'];
const WEB = ['apps/web/**/*.{ts,tsx}', 'libs/web/**/*.{ts,tsx}'];

const mayImport = (sourceTag, ...tags) => ({ sourceTag, onlyDependOnLibsWithTags: tags });

const boundaries = {
  // Tests are not shipped, so every project may use their helpers.
  allow: ['@muster/testing', '@muster/harness'],
  depConstraints: [
    mayImport('scope:contracts'),
    mayImport('scope:shared', 'scope:shared'),
    mayImport('scope:domain', 'scope:contracts', 'scope:shared', 'scope:domain'),
    mayImport('scope:server', 'scope:contracts', 'scope:shared', 'scope:domain', 'scope:server'),
    mayImport('scope:web', 'scope:contracts', 'scope:shared', 'scope:web'),
    mayImport('scope:careers', 'scope:contracts', 'scope:shared'),
    mayImport(
      'scope:tools',
      'scope:contracts',
      'scope:shared',
      'scope:domain',
      'scope:server',
      'scope:tools',
    ),
    { sourceTag: 'scope:contracts', allowedExternalImports: ['zod', '@jest/globals', 'fast-check'] },
  ],
};

const typesOnlyContracts = {
  name: '@muster/contracts',
  allowTypeImports: true,
  message: 'Its values bring zod into the browser. Take constants from @muster/contracts/plain.',
};
const chakraThroughUi = {
  name: '@chakra-ui/react',
  message: 'The shell shares @muster/web/ui; a second copy of Chakra crashes a remote.',
};

const ownedByShell = ['react-router-dom', '@tanstack/react-query', 'i18next', 'react-i18next'].map(
  (name) => ({
    name,
    allowTypeImports: true,
    message: 'The shell owns the only copy. Import it through @muster/web/ui, /api or /i18n.',
  }),
);
const flushThroughUi = {
  name: 'react-dom',
  importNames: ['flushSync'],
  message: 'A remote’s own copy flushes nothing. Import it from @muster/web/ui.',
};
const banImports = (...paths) => ({ '@typescript-eslint/no-restricted-imports': ['error', { paths }] });

export default defineConfig(
  { ignores: ['dist', '.muster', '.nx', '.releases', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': ['error', boundaries],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      eqeqeq: 'error',
      'no-undef': 'off', // The type checker knows the globals.
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    languageOptions: { parserOptions: { project: ['tsconfig.server.json', 'tsconfig.web.json'] } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-unsafe-argument': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
    },
  },
  {
    files: WEB,
    extends: [reactHooks.configs.flat.recommended, i18next.configs['flat/recommended']],
    rules: banImports(typesOnlyContracts, chakraThroughUi),
  },
  { files: ['libs/web/ui/**/*.{ts,tsx}'], rules: banImports(typesOnlyContracts) },
  {
    files: ['apps/web/**/*.{ts,tsx}', 'libs/web/{scheduling,two-step}/**/*.{ts,tsx}'],
    ignores: ['apps/web/{shell,careers}/**'],
    rules: banImports(typesOnlyContracts, chakraThroughUi, flushThroughUi, ...ownedByShell),
  },
  // Rspack's config loader knows no aliases, so these reach the build helpers by path.
  { files: ['**/rspack.config.ts'], rules: { '@nx/enforce-module-boundaries': 'off' } },
);
