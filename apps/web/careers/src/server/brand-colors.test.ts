import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { accentsOf } from './brand-colors';

// The backgrounds come from the style sheet, so that a change there is checked too.
const [light, dark] = readFileSync(new URL('../styles/tokens.css', import.meta.url), 'utf8')
  .split('@media')
  .map((css) => Object.fromEntries([...css.matchAll(/--([\w-]+): (#\w{6})/g)].map(([, ...pair]) => pair)));

function contrast(...colors) {
  const [low, high] = colors
    .map((hex) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
        const part = Buffer.from(hex.slice(1), 'hex')[index] / 255;
        return sum + weight * (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
      }, 0.05),
    )
    .sort((a, b) => a - b);
  return high / low;
}

const TEXT_ON_BACKGROUND = [
  ['on-accent', 'accent'],
  ['on-accent', 'accent-hover'],
  ...['page', 'surface', 'sunken', 'accent-tint'].map((background) => ['accent-text', background]),
  ...['text', 'text-body', 'text-muted'].map((text) => [text, 'accent-tint']),
];

const anyColor = fc
  .uint8Array({ minLength: 3, maxLength: 3 })
  .map((parts) => `#${Buffer.from(parts).toString('hex')}`);

test.each(Object.entries({ light, dark }))('any brand colour can be read in %s', (scheme, tokens) => {
  fc.assert(
    fc.property(anyColor, (color) => {
      const colors = { ...tokens, ...accentsOf(color, scheme) };
      const unreadable = TEXT_ON_BACKGROUND.filter(
        ([text, on]) => !(contrast(colors[text], colors[on]) >= 4.5),
      );
      expect(unreadable).toEqual([]);
      expect(contrast(colors.accent, colors.surface)).toBeGreaterThanOrEqual(1.4);
    }),
    { seed: 3, numRuns: 2000, examples: [['#ffffff'], ['#000000'], ['#777777'], ['#FFFF00'], ['#0000ff']] },
  );
});

test('a colour that can be read is kept as it is', () => {
  expect(accentsOf('#0f6b5c', 'light')).toMatchObject({
    accent: '#0f6b5c',
    'accent-text': '#0f6b5c',
    'on-accent': '#ffffff',
  });
});

test('a bright colour still fills buttons, under a black label', () => {
  expect(accentsOf('#ffc400', 'light')).toMatchObject({ accent: '#ffc400', 'on-accent': '#000000' });
});
