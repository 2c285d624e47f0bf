import type { Client } from '@muster/contracts/client';
import { INTERVIEWERS, RECRUITER } from './data/company';

/** The ids of the whole team, the recruiter's first. Nobody is invited while mail really leaves the machine. */
export async function ensureTeam(recruiter: Client, visitor: Client): Promise<string[]> {
  const members = async (): Promise<{ _id: string; email: string }[]> =>
    (await recruiter('GET /team/members')).data;
  const { testInboxUrl } = (await visitor('GET /notifications/reach')).data;
  const known = [...(await members()), ...(await recruiter('GET /team/invitations')).data];
  const missing = INTERVIEWERS.filter((person) => !known.some(({ email }) => email === person.email));
  for (const { email, ...name } of testInboxUrl ? missing : []) {
    const { data } = await recruiter('POST /team/invitations', { body: { email, role: 'interviewer' } });
    await visitor('POST /auth/invitation/:token/register', {
      params: { token: data.link?.split('/').at(-1) ?? '' },
      body: { ...name, password: RECRUITER.password },
    });
  }
  return (await members()).map(({ _id }) => _id);
}
