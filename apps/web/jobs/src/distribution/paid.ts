import type { Posting } from '@muster/contracts';

/** Whether stopping it ends something that was bought and has not run out. */
export const isPaidFor = ({ sites }: Posting): boolean =>
  sites.some(({ status }) => !['expired', 'stopped', 'failed'].includes(status));
