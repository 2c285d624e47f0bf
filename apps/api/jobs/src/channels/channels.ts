import { adzuna } from './adzuna';
import { byHand } from './by-hand';
import { careerjet } from './careerjet';
import type { Channel } from './channel';
import { google } from './google';
import { indeed } from './indeed';
import { jobrapido } from './jobrapido';
import { jobTarget } from './jobtarget';
import { jooble } from './jooble';
import { linkedIn } from './linkedin';
import { talent } from './talent';
import { zipRecruiter } from './ziprecruiter';

/** In the order that screens show them. */
export const CHANNELS: Channel[] = [
  google,
  indeed,
  linkedIn,
  zipRecruiter,
  adzuna,
  talent,
  careerjet,
  jooble,
  jobrapido,
  jobTarget,
  byHand({ id: 'glassdoor', name: 'Glassdoor' }),
];
