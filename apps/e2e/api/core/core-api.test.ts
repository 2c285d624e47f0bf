// The calls that clients rely on, made as a client without our types makes them. The parts share one company and run
// in order. They use nothing of the contract on purpose: a change that fails them breaks those clients.
import { describe, expect, test } from '@jest/globals';
import { accounts } from './accounts';
import { applicants } from './applicants';
import { automation } from './automation';
import { answered } from './client';
import { companies, companyDeletion } from './companies';
import { distribution } from './distribution';
import { indeed } from './indeed';
import { interviews } from './interviews';
import { jobs } from './jobs';
import { CORE_ROUTES } from './routes';

const made = {};

describe('accounts', () => accounts(made));
describe('companies', () => companies(made));
describe('jobs', () => jobs(made));
describe('applicants', () => applicants(made));
describe('templates and workflows', () => automation(made));
describe('interviews', () => interviews(made));
describe('distribution', () => distribution(made));
describe('Indeed', () => indeed(made));
describe('leaving', () => companyDeletion(made));

test('each of the 83 calls has been answered with success', () => {
  expect([...answered].sort()).toEqual(CORE_ROUTES.toSorted());
  expect(answered.size).toBe(83);
});
