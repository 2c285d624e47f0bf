import type { News } from './news';

/** Where in the app one piece of news is dealt with. */
export function linkToOne({ kind, applicantId, about }: News): string {
  const applicant = `/applicants/${applicantId}`;
  const conversation = `/messages?applicant=${applicantId}`;
  return {
    applicant,
    booking: `/calendar?interview=${about}`,
    status: applicant,
    mention: `${applicant}#activity`,
    reply: conversation,
    scorecard: `${applicant}?tab=scorecards`,
    concern: applicant,
    'mail-failed': conversation,
    'workflow-failed': `/workflows?run=${about}`,
    tray: '/messages?view=tray',
    'sms-failed': '/settings',
    'privacy-request': '/settings/privacy',
  }[kind];
}

/** The same for a group, of which this is the latest. */
export function linkToMany(news: News): string {
  const { kind, jobId, status } = news;
  const links: Partial<Record<News['kind'], string>> = {
    applicant: `/applicants?jobId=${jobId}`,
    booking: `/calendar?view=week&jobId=${jobId}`,
    status: `/applicants?jobId=${jobId}&status=${status}`,
    reply: '/messages',
    concern: '/calendar',
    'mail-failed': '/messages',
    'workflow-failed': '/workflows',
  };
  return links[kind] ?? linkToOne(news);
}
