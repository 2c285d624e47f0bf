import { z } from 'zod';
import { admins, adminsInPerson, members, signedIn } from '../core/access';
import { acknowledgement, data, paged } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { companyParams, text } from '../core/fields';
import { setAvatar } from './account-endpoints';
import { company, companyChanges, companySettings, newCompany, settingsChanges, usage } from './company';

const changedCompany = z.object({ message: z.string(), data: company });

export const list = endpoint({
  id: 'auth.listCompanies',
  method: 'GET',
  path: '/companies',
  summary: 'One’s own company, as a list of one or none',
  access: { ...signedIn, orKey: true },
  output: paged(company),
});

export const create = endpoint({
  id: 'auth.createCompany',
  method: 'POST',
  path: '/companies',
  summary: 'Create a company and become its admin',
  access: signedIn,
  body: newCompany,
  status: 201,
  output: changedCompany,
});

export const get = endpoint({
  id: 'auth.getCompany',
  method: 'GET',
  path: '/companies/:companyId',
  summary: 'The company and its settings',
  access: members,
  params: companyParams,
  output: data(company),
});

export const update = endpoint({
  id: 'auth.updateCompany',
  method: 'PUT',
  path: '/companies/:companyId',
  summary: 'Change the given fields. A change of plan holds at once, and no payment is taken',
  access: admins,
  params: companyParams,
  body: companyChanges,
  output: changedCompany,
});

export const remove = endpoint({
  id: 'auth.deleteCompany',
  method: 'DELETE',
  path: '/companies/:companyId',
  summary: 'Erase the company from every service, with its files. Its members keep their accounts',
  access: adminsInPerson,
  params: companyParams,
  body: z.object({
    name: text(200).optional().describe('A safeguard: when given, it must be the company’s name'),
  }),
  output: acknowledgement,
});

export const getSettings = endpoint({
  id: 'auth.getSettings',
  method: 'GET',
  path: '/companies/:companyId/settings',
  summary: 'Thresholds, weights and scheduling preferences',
  access: members,
  params: companyParams,
  output: data(companySettings),
});

export const updateSettings = endpoint({
  id: 'auth.updateSettings',
  method: 'PUT',
  path: '/companies/:companyId/settings',
  summary: 'Merge the given settings. They apply to applicants who are scored from now on',
  access: admins,
  params: companyParams,
  body: settingsChanges,
  output: z.object({ message: z.string(), data: companySettings }),
});

export const setLogo = endpoint({
  id: 'auth.setLogo',
  method: 'PUT',
  path: '/companies/:companyId/logo',
  summary: 'Replace the logo that candidates see. It is scaled down and encoded anew',
  access: admins,
  rateLimit: setAvatar.rateLimit,
  params: companyParams,
  upload: 'logo',
  output: changedCompany,
});

export const removeLogo = endpoint({
  id: 'auth.removeLogo',
  method: 'DELETE',
  path: '/companies/:companyId/logo',
  summary: 'Remove the logo',
  access: admins,
  params: companyParams,
  output: changedCompany,
});

export const getUsage = endpoint({
  id: 'auth.getUsage',
  method: 'GET',
  path: '/companies/:companyId/usage',
  summary: 'Use against the plan. Active jobs are capped; applications never are',
  access: admins,
  params: companyParams,
  output: data(usage),
});
