import type { Availability, InterviewerRow } from '@muster/contracts';
import { apiQuery, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { useCompany, useRole, useUser } from '@muster/web/session';
import { Box, Flex, Loaded, oneOf, SelectField, Stack, TextLink, useUrlState } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { CompanyHours } from './company-hours';
import { ColleagueHours, OwnHours } from './member-hours';
import { useStrings } from './strings';

function ChosenHours({ company, members }: { company: Availability; members: InterviewerRow[] }): ReactNode {
  const t = useStrings();
  const { locale } = useFormat();
  const me = useUser()._id;
  const role = useRole();
  const [params, setParams] = useUrlState();

  const editsAll = role === 'admin' || role === 'recruiter';
  const colleagues = members
    .filter(({ userId }) => editsAll && userId !== me)
    .sort((a, b) => a.name.localeCompare(b.name, locale));
  const options = [
    { value: 'company', label: t('whose.company') },
    { value: 'me', label: t('whose.me') },
    ...colleagues.map(({ userId, name, hasOwnHours }) => ({
      value: userId,
      label: hasOwnHours ? t('whose.withOwn', { name }) : name,
    })),
  ];
  const whose =
    oneOf(
      options.map(({ value }) => value),
      params.get('hours'),
    ) ?? (editsAll ? 'company' : 'me');

  return (
    <Stack gap="4">
      <Flex align="end" justify="space-between" wrap="wrap" gap="2">
        <Box flex="1" minW="60" maxW={{ sm: 'xs' }}>
          <SelectField
            label={t('whose.label')}
            options={options}
            value={whose}
            onChange={({ target }) => setParams({ hours: target.value })}
          />
        </Box>
        {whose === 'company' && role === 'admin' && (
          <TextLink to="/settings/company" textStyle="detail">
            {t('zone.change')}
          </TextLink>
        )}
      </Flex>
      {whose === 'company' ? (
        <CompanyHours company={company} members={members} canEdit={editsAll} />
      ) : whose === 'me' ? (
        <OwnHours company={company} />
      ) : (
        <ColleagueHours company={company} userId={whose} />
      )}
    </Stack>
  );
}

export function AvailabilityTab(): ReactNode {
  const t = useStrings();
  const company = useQuery(
    apiQuery('GET /interviews/availability/:companyId', { params: { companyId: useCompany()._id } }),
  );
  const members = useQuery(apiQuery('GET /interviews/interviewers'));

  return (
    <Loaded query={company} failure={t('loadFailed')}>
      {({ data: { availability } }) => (
        <Loaded query={members} failure={t('loadFailed')}>
          {({ data }) => <ChosenHours company={availability} members={data} />}
        </Loaded>
      )}
    </Loaded>
  );
}
