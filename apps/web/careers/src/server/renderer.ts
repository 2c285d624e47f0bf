// The entry of the bundle that the gateway loads.
import type { CareersRenderer } from '@muster/contracts';
import en from '../locales/en.json';
import { PROBLEMS } from '../shared/problem-page';
import { renderDocument } from './document';
import { LOADERS } from './loaders';

export const routes: CareersRenderer['routes'] = Object.keys(LOADERS);

export const render: CareersRenderer['render'] = async (request) => {
  const load = LOADERS[request.route];
  if (!load) throw new Error(`The candidate pages have no route ${request.route}`);
  const content = await load(request);
  return {
    status: content.kind === 'problem' ? PROBLEMS[content.problem].status : 200,
    html: renderDocument({ content, language: { code: 'en', strings: en }, apiUrl: request.apiUrl }),
  };
};
