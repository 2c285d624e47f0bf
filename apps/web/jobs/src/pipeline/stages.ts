import type { ApplicantCounts } from '@muster/contracts';
import type { Stage } from '@muster/contracts/plain';
import { apiQuery, useQuery } from '@muster/web/api';
import type { UseQueryResult } from '@tanstack/react-query';

/** A name must be its own both as it is stored and as this reader sees it. */
export function stageProblem(
  stage: Stage,
  pipeline: Stage[],
  nameOf: (stage: Stage) => string,
): 'unnamed' | 'sameName' | undefined {
  const namesOf = (one: Stage): string[] => [one.name, nameOf(one)].map((name) => name.trim().toLowerCase());
  if (!stage.name.trim()) return 'unnamed';
  const taken = pipeline.filter(({ id }) => id !== stage.id).flatMap(namesOf);
  return namesOf(stage).some((name) => taken.includes(name)) ? 'sameName' : undefined;
}

type Tally = ApplicantCounts['byJob'][number];

/** Null for a job without applicants. */
export const useApplicantTally = (jobId: string | undefined): UseQueryResult<Tally | null> =>
  useQuery({
    ...apiQuery('GET /applicants/counts'),
    enabled: jobId !== undefined,
    select: ({ data }) => data.byJob.find((tally) => tally.jobId === jobId) ?? null,
  });
