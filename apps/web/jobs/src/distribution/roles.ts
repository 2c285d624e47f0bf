import { useRole } from '@muster/web/session';

/** Whether the user may add sites and record expenses, which belong to no one job. */
export const useKeepsBoards = (): boolean => ['admin', 'recruiter'].includes(useRole() ?? '');
