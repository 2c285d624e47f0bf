import { useCanHire, useManagesWorkflows } from '@muster/web/session';

/** The remote that shows each first segment of a path. `remotes.json` says where each remote is. */
export const SECTIONS: Record<string, string> = {
  applicants: 'applicants',
  jobs: 'jobs',
  'job-distribution': 'jobs',
  'indeed-test': 'jobs',
  analytics: 'jobs',
  calendar: 'calendar',
  messages: 'applicants',
  workflows: 'applicants',
  settings: 'settings',
  profile: 'settings',
  'email-templates': 'settings',
};

const HIRING_SECTIONS = [
  'analytics',
  'email-templates',
  'indeed-test',
  'jobs',
  'job-distribution',
  'messages',
];

/** Tells whether the user's role has any screen in a section. Within one, its remote decides. */
export function useMayOpen(): (section: string) => boolean {
  const canHire = useCanHire();
  const managesWorkflows = useManagesWorkflows();
  return (section) =>
    section === 'workflows' ? managesWorkflows : canHire || !HIRING_SECTIONS.includes(section);
}
