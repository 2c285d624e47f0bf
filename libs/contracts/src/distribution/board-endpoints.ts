import { z } from 'zod';
import { admins, anyone, recruiters, wholeHiringTeam } from '../core/access';
import { acknowledgement, data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { pathId, requiredText, text } from '../core/fields';
import { CREDENTIAL_KINDS } from '../plain';
import { board } from './schemas';

const boardParams = z.object({ board: pathId });

export const list = endpoint({
  id: 'jobs.listJobBoards',
  method: 'GET',
  path: '/job-distribution/boards',
  summary: 'The boards that a job can go to, and what each asks of the company',
  access: wholeHiringTeam,
  output: data(z.array(board)),
});

export const add = endpoint({
  id: 'jobs.addJobBoard',
  method: 'POST',
  path: '/job-distribution/boards',
  summary: 'Add a site where jobs are posted by hand, with a tracked link',
  access: recruiters,
  body: z.object({ name: requiredText(50) }),
  status: 201,
  output: data(board),
});

export const setAccount = endpoint({
  id: 'jobs.setJobBoardAccount',
  method: 'PUT',
  path: '/job-distribution/boards/:board',
  summary: 'Give the company’s id at a board whose feed needs one',
  access: admins,
  params: boardParams,
  body: z.object({ accountId: text(20).regex(/^\d*$/, 'Expected the digits of the company’s id') }),
  output: data(board),
});

export const remove = endpoint({
  id: 'jobs.removeJobBoard',
  method: 'DELETE',
  path: '/job-distribution/boards/:board',
  summary: 'Remove a site that the company added. Its links keep working, and its results stay',
  access: recruiters,
  params: boardParams,
  output: acknowledgement,
});

export const feed = endpoint({
  id: 'gateway.jobFeed',
  method: 'GET',
  path: '/job-feeds/:token/:name',
  summary: 'A board’s XML feed, at its `feedUrl`. It answers conditional requests',
  access: anyone,
  rateLimit: { counter: 'feed requests', requests: 3000, perMinutes: 60 },
  params: z.object({ token: pathId, name: pathId }),
  query: z.object({ preview: z.string().optional().describe('A look that does not count as a fetch') }),
  produces: 'application/xml',
  output: z.string(),
});

const credentialParams = z.object({ kind: z.enum(CREDENTIAL_KINDS) });

const credentialState = z.object({
  origin: z.enum(['company', 'operator', 'none']).describe('The company’s own win over the operator’s'),
  id: z.string().optional().describe('Of the company’s own. The secret is never shown'),
});

export const getCredentials = endpoint({
  id: 'jobs.getCredentials',
  method: 'GET',
  path: '/job-distribution/credentials/:kind',
  summary: 'Whether a provider’s credentials are set, and by whom',
  access: admins,
  params: credentialParams,
  output: data(credentialState),
});

export const saveCredentials = endpoint({
  ...getCredentials,
  id: 'jobs.saveCredentials',
  method: 'PUT',
  summary: 'Store the company’s own credentials for a provider',
  body: z.object({ id: requiredText(500), secret: requiredText(500) }),
});

export const removeCredentials = endpoint({
  ...getCredentials,
  id: 'jobs.removeCredentials',
  method: 'DELETE',
  summary: 'Forget the company’s own credentials for a provider',
});
