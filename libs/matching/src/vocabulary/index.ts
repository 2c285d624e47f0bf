import { BUILDING } from './building';
import { COMMUNITY } from './community';
import { CRAFTS } from './crafts';
import { CULTURE } from './culture';
import type { Field } from './field';
import { GENERAL } from './general';
import { HEALTH } from './health';
import { INDUSTRY } from './industry';
import { INFRASTRUCTURE } from './infrastructure';
import { NATURE } from './nature';
import { OFFICE } from './office';
import { PUBLIC_SERVICE } from './public-service';
import { SERVICE } from './service';
import { TECHNOLOGY } from './technology';

export type { Field };
export { GENERAL };

export const FIELDS: Field[] = [
  GENERAL,
  ...HEALTH,
  ...BUILDING,
  ...INDUSTRY,
  ...SERVICE,
  ...OFFICE,
  ...PUBLIC_SERVICE,
  ...TECHNOLOGY,
  ...COMMUNITY,
  ...CULTURE,
  ...INFRASTRUCTURE,
  ...CRAFTS,
  ...NATURE,
];

export const areNear = (one: Field, other: Field): boolean =>
  Boolean(one.near?.includes(other.name) || other.near?.includes(one.name));
