export const INK = '#1a1d23';
export const MUTED = '#5c6370';
export const ACCENT = '#4338ca';

function luminanceOf(color: string): number {
  const digits = color.length === 4 ? color.replace(/\w/g, '$&$&') : color;
  const [red = 0, green = 0, blue = 0] = (digits.match(/\w\w/g) ?? []).map((pair) => {
    const share = parseInt(pair, 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** At this luminance, black and white have the same contrast. */
export const textColorOn = (background: string): string =>
  luminanceOf(background) > 0.179 ? '#000000' : '#ffffff';
