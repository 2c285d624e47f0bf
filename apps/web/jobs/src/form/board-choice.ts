import type { JobBoard } from '@muster/contracts';
import type { JobValues } from './job-values';

type Choice = JobValues['distribution'];

/** Google reads the job's page, so it has a switch of its own rather than a place in the list. */
export const isChosen = (choice: Choice, { id, kind }: JobBoard): boolean =>
  kind === 'page' ? choice.googleForJobs : choice.jobBoards.includes(id);

export const lacksAccountId = ({ steps, accountId }: JobBoard): boolean =>
  steps.includes('enter-account-id') && !accountId;

export function withBoard(choice: Choice, { id, kind }: JobBoard, isWanted: boolean): Choice {
  if (kind === 'page') return { ...choice, googleForJobs: isWanted };
  const others = choice.jobBoards.filter((each) => each !== id);
  return { ...choice, jobBoards: isWanted ? [...others, id] : others };
}
