import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient, type Client } from '@muster/contracts/client';
import { PDF_LAYOUTS, resumeAsPdf } from '@muster/sample-resumes';
import type { Company } from './company';
import { inTurn } from './figures';

/** An open job, and the recruiter who watches it. */
export interface Opening {
  jobId: string;
  call: Client;
  apply(resume: File): Promise<void>;
}

const POLL_MS = 10;
const PATIENCE_MS = 120_000;

/** PDFs in three layouts, of what the seeded applicants' resumes say. */
export async function resumesFrom({ call }: Company, count: number): Promise<File[]> {
  const { data: rows } = await call('GET /applicants', { query: { sort: 'name', limit: count } });
  const files: File[] = [];
  for (const { _id: id, personalInfo } of rows) {
    const { parsedData } = (await call('GET /applicants/:id', { params: { id } })).data.resume;
    const draft = {
      name: 'Avery Sample',
      email: personalInfo.email,
      phone: personalInfo.phone,
      summary: parsedData?.summary,
      experience: parsedData?.experience.map(({ title = '', company = '', description = '' }, order) => ({
        ...{ title, company },
        dates: `Mar ${2022 - 3 * order} - ${order === 0 ? 'Present' : `Feb ${2025 - 3 * order}`}`,
        bullets: description.split('\n').map((line) => line.replace(/^\W+/, '')),
      })),
      education: parsedData?.education.map(({ degree = '', institution = '' }) => ({
        degree,
        institution,
        year: '2009',
      })),
      skills: parsedData?.skills.map(({ name }) => name),
      certifications: parsedData?.certifications.map(({ name }) => name),
    };
    files.push(new File([await resumeAsPdf(draft, inTurn(PDF_LAYOUTS, files.length))], 'resume.pdf'));
  }
  return files;
}

export async function openJob({ instance }: Company, call: Client): Promise<Opening> {
  const anonymous = createClient({ baseUrl: `${instance.url}/api` });
  const { data: job } = await call('POST /jobs', {
    body: {
      title: 'Software Engineer',
      description: 'Build and run web services.',
      requirements: ['3+ years of backend development', 'A degree in computer science or similar'],
      skills: ['Python', 'PostgreSQL', 'Docker', 'AWS'],
      status: 'active',
    },
  });
  return {
    jobId: job._id,
    call,
    apply: async (resume) => {
      const personalInfo = {
        firstName: 'Avery',
        lastName: 'Sample',
        email: `${randomUUID()}@example.com`,
        phone: '555 0100',
      };
      await anonymous('POST /applicants/submit-application', {
        body: { personalInfo, position: { id: job._id } },
        resume,
      });
    },
  };
}

export async function openJobElsewhere(company: Company): Promise<Opening> {
  const baseUrl = `${company.instance.url}/api`;
  const { token } = await createClient({ baseUrl })('POST /auth/register', {
    body: {
      firstName: 'Bench',
      lastName: 'Mark',
      email: `${randomUUID()}@example.com`,
      password: `Aa1-${randomUUID()}`,
    },
  });
  const call = createClient({ baseUrl, token: () => token });
  await call('POST /companies', {
    body: { name: 'Bench', domain: 'example.com', industry: 'Other', size: '1-10' },
  });
  return openJob(company, call);
}

/** Applies, and watches the recruiter's list until it shows the score. */
export async function timeApplication(
  { jobId, call, apply }: Opening,
  resume: File,
  pollMs = POLL_MS,
): Promise<{ acknowledged: number; scored: number }> {
  const start = performance.now();
  await apply(resume);
  const acknowledged = performance.now() - start;
  for (; performance.now() - start < PATIENCE_MS; await sleep(pollMs)) {
    const { data: rows } = await call('GET /applicants', { query: { jobId, limit: 1 } });
    if (rows[0]?.aiEvaluation) return { acknowledged, scored: performance.now() - start };
    if (rows[0]?.resume.parseStatus.status === 'failed') break;
  }
  throw new Error(`${resume.name} got no score`);
}
