import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '@muster/contracts/client';

export interface Timing {
  acknowledgedMs: number;
  scoredMs: number;
}

const POLL_MS = 10;

/** Applies with each resume in turn, and watches the recruiter's list until it has been dealt with. */
export async function timeApplications(url: string, resumes: File[]): Promise<Timing[]> {
  const baseUrl = `${url}/api`;
  const anonymous = createClient({ baseUrl });
  const { token } = await anonymous('POST /auth/register', {
    body: { firstName: 'Bench', lastName: 'Mark', email: 'bench@example.com', password: 'Bench-mark-1' },
  });
  const call = createClient({ baseUrl, token: () => token });
  await call('POST /companies', {
    body: { name: 'Benchmark', domain: 'example.com', industry: 'Other', size: '1-10' },
  });
  const { data: job } = await call('POST /jobs', {
    body: {
      title: 'Software Engineer',
      description: 'Build and run web services.',
      requirements: ['3+ years of backend development', 'A degree in computer science or similar'],
      skills: ['Python', 'PostgreSQL', 'Docker', 'AWS'],
      status: 'active',
    },
  });

  const timings: Timing[] = [];
  for (const [index, resume] of resumes.entries()) {
    const personalInfo = {
      firstName: 'A',
      lastName: 'B',
      email: `applicant${index}@example.com`,
      phone: '555 0100',
    };
    const startedAt = performance.now();
    await anonymous('POST /applicants/submit-application', {
      body: { personalInfo, position: { id: job._id } },
      resume,
    });
    const acknowledgedMs = performance.now() - startedAt;

    for (;;) {
      const { data: rows } = await call('GET /applicants', { query: { limit: 1 } });
      if (rows[0]?.resume.parseStatus.status !== 'processing') break;
      await sleep(POLL_MS);
    }
    timings.push({ acknowledgedMs, scoredMs: performance.now() - startedAt });
  }
  return timings;
}
