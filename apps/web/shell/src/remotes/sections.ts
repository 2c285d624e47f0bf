/** The remote that shows each first segment of a path. `remotes.json` says where each remote is. */
export const SECTIONS: Record<string, string> = {
  applicants: 'applicants',
  jobs: 'jobs',
  calendar: 'calendar',
  settings: 'settings',
  profile: 'settings',
};
