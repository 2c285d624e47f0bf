import { userStorage } from '@muster/web/session';
import type { Values } from './values';

type Panel = Pick<Values, 'interviewerIds' | 'staffing' | 'type' | 'duration' | 'location'>;

const nameOf = (jobId: string): string => `usual-panel:${jobId}`;

/** A job's candidates mostly meet the same people in the same way. Links and notes belong to one interview. */
export function rememberPanel(
  jobId: string,
  { interviewerIds, staffing, type, duration, location }: Values,
): void {
  userStorage.set(nameOf(jobId), { interviewerIds, staffing, type, duration, location });
}

export const usualPanelOf = (jobId: string): Panel | undefined =>
  (userStorage.get(nameOf(jobId)) as Panel | null) ?? undefined;
