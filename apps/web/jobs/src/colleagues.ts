import type { Colleague } from '@muster/contracts';
import { apiQuery, useQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import type { UseQueryResult } from '@tanstack/react-query';

export type NamedColleague = Colleague & { name: string };

export function useColleagues(): UseQueryResult<NamedColleague[]> {
  const common = useCommonStrings();
  return useQuery({
    ...apiQuery('GET /team/colleagues'),
    select: ({ data }) =>
      data.map((person) => ({
        ...person,
        name: common('fullName', { firstName: person.firstName, lastName: person.lastName }),
      })),
  });
}
