type Rgb = number[];

/** The accent tokens of `styles/tokens.css`. */
export type Accents = Record<'accent' | 'accent-hover' | 'accent-text' | 'accent-tint' | 'on-accent', string>;

const WHITE: Rgb = [255, 255, 255];
const BLACK: Rgb = [0, 0, 0];

/** WCAG AA, for text. */
const READABLE = 4.5;

/**
 * `sunken` is the background on which text has the least contrast. A filled button needs only to stand out,
 * since its label carries the meaning; a bright one does that with less contrast than a dim one.
 */
const SCHEMES = {
  light: { surface: '#ffffff', sunken: '#f1f3f6', ink: BLACK, fillContrast: 1.4, tintShare: 0.08 },
  dark: { surface: '#16191f', sunken: '#1f232b', ink: WHITE, fillContrast: 3, tintShare: 0.14 },
};

const rgbOf = (hex: string): Rgb => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
const hexOf = (rgb: Rgb): string => `#${rgb.map((part) => part.toString(16).padStart(2, '0')).join('')}`;

const mix = (from: Rgb, to: Rgb, share: number): Rgb =>
  from.map((part, index) => Math.round(part + ((to[index] ?? part) - part) * share));

function luminance(rgb: Rgb): number {
  const [red = 0, green = 0, blue = 0] = rgb
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(first: Rgb, second: Rgb): number {
  const ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** The first colour on the way to `ink` that has the wanted contrast with every background. */
function shiftedUntil(wanted: number, color: Rgb, ink: Rgb, backgrounds: Rgb[]): Rgb {
  for (let percent = 0; percent < 100; percent += 2) {
    const shifted = mix(color, ink, percent / 100);
    if (backgrounds.every((background) => contrast(shifted, background) >= wanted)) return shifted;
  }
  return ink;
}

/** Keeps a brand's #rrggbb where it can be read, and otherwise darkens or lightens it no more than needed. */
export function accentsOf(color: string, scheme: keyof typeof SCHEMES): Accents {
  const { surface, sunken, ink, fillContrast, tintShare } = SCHEMES[scheme];
  const brand = rgbOf(color);
  const fill = shiftedUntil(fillContrast, brand, ink, [rgbOf(surface)]);
  const [label, awayFromLabel] = contrast(fill, WHITE) >= READABLE ? [WHITE, BLACK] : [BLACK, WHITE];
  const tint = mix(rgbOf(surface), fill, tintShare);
  return {
    accent: hexOf(fill),
    'accent-hover': hexOf(mix(fill, awayFromLabel, 0.15)),
    'accent-text': hexOf(shiftedUntil(READABLE, brand, ink, [tint, rgbOf(sunken), rgbOf(surface)])),
    'accent-tint': hexOf(tint),
    'on-accent': hexOf(label),
  };
}

/** Only the colours computed here reach the page, never the stored text. */
export function brandStyles(color: string): string {
  const rule = (scheme: keyof typeof SCHEMES): string =>
    `:root{${Object.entries(accentsOf(color, scheme))
      .map(([name, value]) => `--${name}:${value}`)
      .join(';')}}`;
  return `${rule('light')}@media (prefers-color-scheme:dark){${rule('dark')}}`;
}
