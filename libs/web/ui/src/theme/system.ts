import { createSystem, defaultConfig, defineConfig } from '@chakra-ui/react';
import { colors } from './colors';

const FONT = '"Inter Variable", system-ui, sans-serif';

const { theme: defaults = {} } = defaultConfig;

const muster = defineConfig({
  globalCss: {
    html: { colorScheme: 'light', '&.dark': { colorScheme: 'dark' }, scrollPaddingBlock: '24' },
    ':root': { '--cell-y': '8px', '--row-y': '10px', '--card-inset': '16px', '--page-gap': '20px' },
    ':root.compact': { '--cell-y': '3px', '--row-y': '5px', '--card-inset': '10px', '--page-gap': '12px' },
    body: { fontSize: 'sm', fontVariantNumeric: 'tabular-nums', overflowWrap: 'break-word' },
    // Inter's tabular figures widen hyphens and brackets too, which looks wrong in running text.
    'p, h1, h2, h3, li, dt, dd, a, blockquote, legend, label, input, textarea, select, [role=tab], [data-part$=-text]':
      { fontVariantNumeric: 'normal' },
    ':focus-visible': { outline: '2px solid', outlineColor: 'accent.focusRing', outlineOffset: '2px' },
    '*::placeholder': { color: 'fg.muted' },
    '*::selection': { bg: 'accent.muted' },
    '.lucide': { flexShrink: 0, boxSize: '4', strokeWidth: 1.75 },
    '*, *::before, *::after': {
      _motionReduce: { animationDuration: '1ms!', animationIterationCount: '1!', transitionDuration: '1ms!' },
    },
  },
  theme: {
    tokens: {
      fonts: { body: { value: FONT }, heading: { value: FONT } },
      cursor: { menuitem: { value: 'pointer' } },
    },
    semanticTokens: {
      radii: { l1: { value: '6px' }, l2: { value: '8px' }, l3: { value: '12px' } },
    },
    textStyles: {
      title: {
        value: { fontSize: '22px', lineHeight: '30px', fontWeight: 'semibold', letterSpacing: '-0.02em' },
      },
      heading: { value: { fontSize: 'sm', lineHeight: '20px', fontWeight: 'semibold' } },
      detail: { value: { fontSize: '13px', lineHeight: '20px' } },
    },
  },
});

export const system = createSystem(
  // Our colours replace Chakra's whole, so that no screen can reach for a shade that was not designed.
  { ...defaultConfig, theme: { ...defaults, semanticTokens: { ...defaults.semanticTokens, colors } } },
  muster,
);
