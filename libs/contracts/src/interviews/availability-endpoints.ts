import { z } from 'zod';
import { members, membersInPerson, recruiters } from '../core/access';
import { data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { companyParams, pathId } from '../core/fields';
import {
  availability,
  availabilityChanges,
  interviewerChanges,
  interviewerProfile,
  interviewerRow,
} from './availability';

const userParams = z.object({ userId: pathId });

export const get = endpoint({
  id: 'interviews.getAvailability',
  method: 'GET',
  path: '/interviews/availability/:companyId',
  summary: 'The hours in which the company interviews, and its rules for booking',
  access: members,
  params: companyParams,
  output: data(z.object({ availability })),
});

export const save = endpoint({
  id: 'interviews.saveAvailability',
  method: 'PUT',
  path: '/interviews/availability/:companyId',
  summary: 'Change the company’s hours and rules. What is left out stays',
  access: recruiters,
  params: companyParams,
  body: availabilityChanges,
  output: data(z.object({ availability })),
});

export const listInterviewers = endpoint({
  id: 'interviews.listInterviewers',
  method: 'GET',
  path: '/interviews/interviewers',
  summary: 'Every member, with the zone in which they interview and the state of their calendars',
  access: members,
  output: data(z.array(interviewerRow)),
});

export const getOwn = endpoint({
  id: 'interviews.getOwnProfile',
  method: 'GET',
  path: '/interviews/me',
  summary: 'Your own hours, daily cap and standing link',
  access: membersInPerson,
  output: data(interviewerProfile),
});

export const saveOwn = endpoint({
  id: 'interviews.saveOwnProfile',
  method: 'PUT',
  path: '/interviews/me',
  summary: 'Change your own hours, daily cap or standing link',
  access: membersInPerson,
  body: interviewerChanges,
  output: data(interviewerProfile),
});

export const getInterviewer = endpoint({
  id: 'interviews.getProfile',
  method: 'GET',
  path: '/interviews/interviewers/:userId',
  summary: 'A member’s own hours, daily cap and standing link',
  access: recruiters,
  params: userParams,
  output: data(interviewerProfile),
});

export const saveInterviewer = endpoint({
  id: 'interviews.saveProfile',
  method: 'PUT',
  path: '/interviews/interviewers/:userId',
  summary: 'Change a member’s own hours, daily cap or standing link',
  access: recruiters,
  params: userParams,
  body: interviewerChanges,
  output: data(interviewerProfile),
});
