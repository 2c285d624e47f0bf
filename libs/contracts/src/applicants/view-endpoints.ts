import { z } from 'zod';
import { hiringTeam } from '../core/access';
import { acknowledgement, data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { id, pathId, requiredText } from '../core/fields';

const viewFields = {
  name: requiredText(60),
  query: z.string().max(6000).describe('The query string of the applicants page'),
  shared: z.boolean().default(false).describe('Colleagues see it too'),
};

const savedView = z.object({ _id: id, ...viewFields, isMine: z.boolean() }).meta({ id: 'SavedView' });
export type SavedView = z.output<typeof savedView>;

export const listViews = endpoint({
  id: 'applicants.listViews',
  method: 'GET',
  path: '/applicant-views',
  summary: 'One’s own saved views of the list, and those that colleagues share',
  access: hiringTeam,
  output: data(z.array(savedView)),
});

export const saveView = endpoint({
  id: 'applicants.saveView',
  method: 'POST',
  path: '/applicant-views',
  summary: 'Save a view. It replaces one’s own of the same name',
  access: hiringTeam,
  body: z.object(viewFields),
  status: 201,
  output: data(savedView),
});

export const removeView = endpoint({
  id: 'applicants.removeView',
  method: 'DELETE',
  path: '/applicant-views/:viewId',
  summary: 'Delete one’s own view. An admin may delete any shared one',
  access: hiringTeam,
  params: z.object({ viewId: pathId }),
  output: acknowledgement,
});
