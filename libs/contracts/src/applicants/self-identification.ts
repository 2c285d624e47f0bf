import { z } from 'zod';
import { blankable } from '../core/fields';
import { DECLINED, ETHNICITIES, SEXES } from '../plain';

export const selfIdentification = z.object({
  sex: blankable(z.enum([...SEXES, DECLINED])),
  ethnicity: blankable(z.enum([...ETHNICITIES, DECLINED])),
});
export type SelfIdentification = z.output<typeof selfIdentification>;
