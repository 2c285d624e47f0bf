import type { Job } from '@muster/contracts';

const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Those whose title, department or city has every word typed, whatever its accents. Active jobs come first. */
export function jobsMatching(jobs: Job[], search: string): Job[] {
  const words = plain(search).split(/\s+/);
  return jobs
    .filter(({ title, department, location }) => {
      const text = plain([title, department, location?.city].join(' '));
      return words.every((word) => text.includes(word));
    })
    .sort((a, b) => Number(b.status === 'active') - Number(a.status === 'active'));
}
