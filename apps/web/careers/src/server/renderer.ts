// The entry of the bundle that the gateway loads.
import type { CareersPage, CareersRenderer, CareersRequest } from '@muster/contracts';
import { renderBoard } from './routes/board';
import { renderEmbed } from './routes/embed';
import { renderForm, renderJob, renderPreview } from './routes/job';
import { renderApplication, renderReply, renderRequest, renderSchedule } from './routes/private-links';
import { renderRobots, renderSitemap } from './routes/search-engines';

const ROUTES: Record<string, (request: CareersRequest) => CareersPage | Promise<CareersPage>> = {
  '/careers/:slug': renderBoard,
  '/careers/:slug/:jobId': renderJob,
  '/careers/preview/:token': renderPreview,
  '/careers/embed.js': renderEmbed,
  '/apply/:jobId': renderForm,
  '/application/:token': renderApplication,
  '/interview/schedule/:token': renderSchedule,
  '/privacy-request/:token': renderRequest,
  '/reply/:token': renderReply,
  '/sitemap.xml': renderSitemap,
  '/robots.txt': renderRobots,
};

export const routes: CareersRenderer['routes'] = Object.keys(ROUTES);

export const render: CareersRenderer['render'] = async (request) => {
  const renderRoute = ROUTES[request.route];
  if (!renderRoute) throw new Error(`The candidate pages have no route ${request.route}`);
  return renderRoute(request);
};
