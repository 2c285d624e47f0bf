import { eventually, latestMail } from '@muster/harness';
import { WORKFLOWS, type Ledger } from '../ledger';
import type { Stage } from '../stage';
import { Caller } from './caller';

export const ADMIN = { email: 'admin@example.com', password: 'Chaos-run-2468' };
export const JOB_TITLE = 'Registered Nurse';

export interface Company {
  ledger: Ledger;
  recruiter: Caller;
  visitor: Caller;
  jobId: string;
  interviewerId: string;
}

async function tokenMailedTo(inboxUrl: string, email: string, page: string): Promise<string> {
  let token = '';
  await eventually(async () => {
    const mail = await latestMail(inboxUrl, `to:"${email}" ${page}`);
    token = new RegExp(`/${page}/([\\w-]+)`).exec(mail)?.[1] ?? '';
    return token !== '';
  });
  return token;
}

/** A company that scores with the model, and has one job, one interviewer and two workflows. */
export async function foundCompany({ url, smtp }: Stage, abandoned: AbortSignal): Promise<Company> {
  const ledger: Ledger = {
    calls: [],
    applications: [],
    jobTitle: JOB_TITLE,
    interviewerEmail: 'interviewer@example.com',
  };
  const recruiter = new Caller(url, ledger.calls, abandoned);
  const visitor = new Caller(url, ledger.calls, abandoned);
  const { call } = recruiter;

  const admin = { firstName: 'Rita', lastName: 'Moreno', ...ADMIN };
  recruiter.token = (await visitor.call('POST /auth/register', { body: admin })).token;
  const { data: company } = await call('POST /companies', {
    body: { name: 'Harbor Clinic', domain: 'example.com', industry: 'Healthcare', size: '51-200' },
  });
  await call('PUT /companies/:companyId/settings', {
    params: { companyId: company._id },
    body: { enableModelScoring: true },
  });

  await visitor.call('POST /auth/verify-email/:token', {
    params: { token: await tokenMailedTo(smtp.inboxUrl, ADMIN.email, 'verify-email') },
  });
  await call('POST /team/invitations', {
    body: { email: ledger.interviewerEmail, role: 'interviewer' },
  });
  const { user: interviewer } = await visitor.call('POST /auth/invitation/:token/register', {
    params: { token: await tokenMailedTo(smtp.inboxUrl, ledger.interviewerEmail, 'invitation') },
    body: { firstName: 'Sam', lastName: 'Ito', password: ADMIN.password },
  });

  for (const type of ['on_application', 'on_interview'] as const) {
    const { subject, tag } = WORKFLOWS[type];
    const template = subject.toLowerCase();
    await call('POST /settings/emailTemplates', {
      body: { key: template, subject, sections: [{ type: 'content', content: 'Dear {{applicantName}}' }] },
    });
    await call('POST /workflows', {
      body: {
        name: subject,
        trigger: { type, conditions: [] },
        actions: [
          { type: 'send_email', config: { template } },
          { type: 'add_tag', config: { tag } },
        ],
      },
    });
  }

  const { data: job } = await call('POST /jobs', {
    body: {
      title: JOB_TITLE,
      description: 'Care for adult patients on a busy surgical ward.',
      requirements: ['3+ years of nursing experience'],
      skills: ['Wound care', 'Medication administration', 'Patient assessment', 'Dialysis'],
      status: 'active',
    },
  });
  return { ledger, recruiter, visitor, jobId: job._id, interviewerId: interviewer._id };
}
