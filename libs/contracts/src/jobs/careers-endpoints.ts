import { z } from 'zod';
import { admins, anyone, hiringTeam } from '../core/access';
import { data, paged, pageQuery } from '../core/answers';
import { endpoint } from '../core/endpoint';
import {
  blankable,
  instant,
  jobParams,
  numeric,
  pathId,
  text,
  tokenParams,
  vocabulary,
} from '../core/fields';
import { JOB_TYPES, LIMITS, WORK_TYPES } from '../plain';
import { board, boardJob, employer } from './careers';
import { publicJob } from './schemas';

const boardParams = z.object({
  slug: pathId.describe('The board’s name in its address, or the company’s id'),
});

export const getBoard = endpoint({
  id: 'jobs.getBoard',
  method: 'GET',
  path: '/careers/:slug',
  summary: 'A company’s careers site: its name, look and filters',
  access: anyone,
  crossOrigin: true,
  params: boardParams,
  output: data(board),
});

export const listBoardJobs = endpoint({
  id: 'jobs.listBoardJobs',
  method: 'GET',
  path: '/careers/:slug/jobs',
  summary: 'A company’s open jobs, newest first, for any site to show',
  access: anyone,
  crossOrigin: true,
  params: boardParams,
  query: pageQuery.extend({
    search: blankable(
      text(LIMITS.searchCharacters).describe('Words in the title, department, place or skills'),
    ),
    department: blankable(text(100)),
    place: blankable(text(310)),
    type: blankable(vocabulary(JOB_TYPES)),
    workType: blankable(vocabulary(WORK_TYPES)),
  }),
  output: paged(boardJob),
});

export const getEmployer = endpoint({
  id: 'jobs.getEmployer',
  method: 'GET',
  path: '/jobs/:id/employer',
  summary: 'Who offers an active job, or offered a closed one',
  access: anyone,
  params: jobParams,
  output: data(employer),
});

export const getPreview = endpoint({
  id: 'jobs.getPreview',
  method: 'GET',
  path: '/job-previews/:token',
  summary: 'What a preview’s page shows',
  access: anyone,
  params: tokenParams,
  output: data(publicJob),
});

export const sitemap = endpoint({
  id: 'jobs.sitemap',
  method: 'GET',
  path: '/sitemap',
  summary: 'The addresses of all open jobs and their boards, 10,000 jobs a page',
  access: anyone,
  query: z.object({ page: numeric(z.int().min(1).max(100_000)).default(1) }),
  output: data(
    z.object({ pages: z.int(), entries: z.array(z.object({ url: z.string(), updatedAt: instant })) }),
  ),
});

const site = data(
  z.object({
    slug: z.string(),
    careersUrl: z.string(),
    jobsUrl: z.string().describe('The public JSON list'),
  }),
);

export const getSite = endpoint({
  id: 'jobs.getSite',
  method: 'GET',
  path: '/careers-site',
  summary: 'The addresses of the company’s careers site',
  access: hiringTeam,
  output: site,
});

export const renameSite = endpoint({
  id: 'jobs.renameSite',
  method: 'PUT',
  path: '/careers-site',
  summary: 'Give the careers site another address. The earlier ones keep working',
  access: admins,
  body: z.object({
    slug: text(60)
      .toLowerCase()
      .regex(
        /^(?![0-9a-f]{24}$)[a-z0-9]+(-[a-z0-9]+)*$/,
        'Expected letters from a to z and digits, with hyphens between them',
      ),
  }),
  output: site,
});
