import type { ApplicantRow, Job } from '@muster/contracts';
import { ApiError, apiQuery, keepPreviousData, useQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { useCanHire } from '@muster/web/session';
import { ApplicantStatusBadge, JobStatusBadge } from '@muster/web/ui';
import { BriefcaseBusiness, FileSearch, User } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Item } from './item';
import { inNames } from './text';

const TYPING_PAUSE_MS = 120;
const limit = 5;

interface Findings {
  byName: Item[];
  jobs: Item[];
  /** Applicants in whose resume, address, phone number or tags the words stand. */
  byContent: Item[];
  /** False while the findings are those of an earlier text. */
  isSettled: boolean;
  error: Error | undefined;
}

export function useFindings(typed: string): Findings {
  const common = useCommonStrings();
  const canHire = useCanHire();
  const [search, setSearch] = useState(typed);
  useEffect(() => {
    const pause = setTimeout(() => setSearch(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(pause);
  }, [typed]);

  const enabled = search !== '' && typed !== '';
  const nameSearch = inNames(search);
  const placeholderData = keepPreviousData;
  const named = useQuery({
    ...apiQuery('GET /applicants', { query: { search: nameSearch, limit } }),
    placeholderData,
    enabled: enabled && Boolean(nameSearch),
  });
  const matching = useQuery({
    ...apiQuery('GET /applicants', { query: { search, limit } }),
    placeholderData,
    enabled,
  });
  const jobs = useQuery({
    ...apiQuery('GET /jobs', { query: { search, limit } }),
    placeholderData,
    enabled: enabled && canHire,
  });
  const asked = [named, matching, jobs].filter(({ isEnabled }) => isEnabled);

  const applicantItem = ({ _id, personalInfo, position, status }: ApplicantRow): Item => ({
    id: _id,
    icon: <User />,
    label: common('fullName', personalInfo),
    detail: position.title,
    aside: <ApplicantStatusBadge status={{ ...status, awaitingConfirmation: false }} />,
    target: `/applicants/${_id}`,
  });
  const jobItem = ({ _id, title, department, status }: Job): Item => ({
    id: _id,
    icon: <BriefcaseBusiness />,
    label: title,
    detail: department,
    aside: <JobStatusBadge status={status} />,
    target: `/jobs/${_id}`,
  });

  const byName = (named.isEnabled && named.data?.data) || [];
  const others = ((enabled && matching.data?.data) || []).filter(
    ({ _id }) => !byName.some((row) => row._id === _id),
  );
  return {
    byName: byName.map(applicantItem),
    jobs: ((jobs.isEnabled && jobs.data?.data) || []).map(jobItem),
    byContent: others.map((row) => ({ ...applicantItem(row), icon: <FileSearch /> })),
    isSettled:
      search === typed && asked.every(({ isPending, isPlaceholderData }) => !isPending && !isPlaceholderData),
    // A search that is half typed is no failure. The list says what is wrong with it.
    error:
      asked
        .map(({ error }) => error)
        .find((error) => error && !(error instanceof ApiError && error.status === 400)) ?? undefined,
  };
}
