import { defineSemanticTokens } from '@chakra-ui/react';

interface Shade {
  value: { base: string; _dark: string };
}

const shade = (light: string, dark: string): Shade => ({ value: { base: light, _dark: dark } });

/** Chakra's palette roles. `fg` reads at 4.5:1 or better on `subtle` and on every surface. */
const palette = (solid: Shade, fg: Shade, subtle: Shade, muted: Shade): Record<string, Shade> => ({
  solid,
  fg,
  subtle,
  muted,
  emphasized: muted,
  border: muted,
  contrast: shade('#ffffff', '#ffffff'),
  focusRing: shade('#4f52d9', '#9498f7'),
});

export const colors = defineSemanticTokens.colors({
  bg: {
    DEFAULT: shade('#ffffff', '#111215'),
    /** Behind the page: the sidebar, and the sign-in screens. */
    canvas: shade('#f7f7f9', '#0b0c0e'),
    panel: shade('#ffffff', '#16171b'),
    subtle: shade('#f9f9fb', '#1b1c21'),
    muted: shade('#f1f1f4', '#222329'),
    emphasized: shade('#e8e8ed', '#2a2c33'),
  },
  fg: {
    DEFAULT: shade('#1a1b20', '#ececf1'),
    muted: shade('#5e616e', '#9fa2af'),
    /** For icons only: too faint for text. */
    subtle: shade('#868997', '#737684'),
    error: shade('#b9252c', '#f79394'),
  },
  border: {
    DEFAULT: shade('#e5e5ea', '#27292f'),
    muted: shade('#eeeef2', '#202227'),
    emphasized: shade('#d0d1d9', '#3a3c45'),
    error: shade('#d83a40', '#e5595d'),
  },
  accent: palette(
    shade('#4f52d9', '#5b5fe3'),
    shade('#4446c4', '#a9acfa'),
    shade('#f0f0fe', '#1f2040'),
    shade('#d9dafb', '#33356b'),
  ),
  gray: palette(
    shade('#868997', '#737684'),
    shade('#3c3e48', '#cfd1da'),
    shade('#f1f1f4', '#222329'),
    shade('#e5e5ea', '#30323a'),
  ),
  green: palette(
    shade('#1f9a5c', '#3cb97a'),
    shade('#146c41', '#6fd6a0'),
    shade('#eaf7f0', '#12271d'),
    shade('#c4e8d4', '#1d4430'),
  ),
  orange: palette(
    shade('#cf8310', '#e0a03c'),
    shade('#8a5306', '#efbf72'),
    shade('#fdf5e6', '#2a2011'),
    shade('#f2ddb0', '#4b3819'),
  ),
  red: palette(
    shade('#d83a40', '#e5595d'),
    shade('#b9252c', '#f79394'),
    shade('#fdf0f0', '#2d1719'),
    shade('#f6cfd0', '#55262a'),
  ),
});
