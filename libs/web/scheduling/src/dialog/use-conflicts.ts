import type { Conflict, Signature } from '@muster/contracts';
import { needsOverride, type Staffing } from '@muster/contracts/plain';
import { api, ApiError, useQuery } from '@muster/web/api';
import { useState } from 'react';
import { useStrings } from '../strings';

/** Who must be free, and for how long. */
export interface Enquiry {
  interviewerIds: string[];
  staffing: Staffing;
  duration: number;
  applicantId?: string;
  interviewId?: string;
}

export interface ConflictCheck {
  found?: { conflicts: Conflict[]; interviewers: Signature[] };
  error: Error | null;
  retry(): void;
  isOverridable: boolean;
  isOverridden: boolean;
  awaitsOverride: boolean;
  setOverridden(on: boolean): void;
  /** Saves, and looks again if the server has found a conflict since. */
  guard<Result>(save: (overrideConflicts: boolean) => Promise<Result>): Promise<Result>;
}

/** Without `isNewTime`, conflicts are shown but stand in nobody's way: the interview is already there. */
export function useConflicts(
  enquiry: Enquiry,
  dateTime: string | undefined,
  isNewTime: boolean,
): ConflictCheck {
  const t = useStrings();
  const body = { ...enquiry, dateTime: dateTime ?? '' };
  const { data, error, refetch } = useQuery({
    queryKey: ['POST /interviews/conflicts', body],
    queryFn: ({ signal }) => api('POST /interviews/conflicts', { body, signal }),
    enabled: dateTime !== undefined,
    staleTime: 0,
    gcTime: 0,
  });
  const blocking = data?.data.conflicts.filter(needsOverride) ?? [];
  const [wasRefused, setRefused] = useState(false);
  const isOverridable = blocking.length > 0 && (isNewTime || wasRefused);

  // A tick answers these conflicts, at this time, with these people, and no others.
  const question = JSON.stringify([body, blocking]);
  const [answered, setAnswered] = useState<string>();
  if (answered !== undefined && answered !== question) setAnswered(undefined);
  const isOverridden = answered === question;

  return {
    found: data?.data,
    error,
    retry: () => void refetch(),
    isOverridable,
    isOverridden,
    awaitsOverride: isOverridable && !isOverridden,
    setOverridden: (on) => setAnswered(on ? question : undefined),
    async guard(save) {
      try {
        return await save(isOverridden);
      } catch (failure) {
        if (!(failure instanceof ApiError && failure.code === 'SCHEDULE_CONFLICT')) throw failure;
        setRefused(true);
        await refetch();
        // The server's own words are for programs, and name a field.
        throw new ApiError(t('conflicts.refused'), failure.status, failure.code);
      }
    },
  };
}
