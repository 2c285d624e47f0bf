import { z } from 'zod';

export const branding = z
  .object({
    logo: z.string().nullable().describe('Its address'),
    color: z.string().nullable().describe('As #rrggbb'),
  })
  .meta({ id: 'Branding' });
export type Branding = z.output<typeof branding>;
