import { useFormat } from '@muster/web/i18n';
import { Box, chakra, Flex, Grid, Link, Skeleton, Text } from '@muster/web/ui';
import { BriefcaseBusiness, CalendarDays, Star, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { useActiveJobs, useCounts, useUpcomingInterviews } from './queries';

export function StatCards(): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const counts = useCounts();
  const jobs = useActiveJobs();
  const interviews = useUpcomingInterviews();

  const stats = [
    {
      name: 'activeJobs',
      Icon: BriefcaseBusiness,
      to: '/jobs',
      value: jobs.data?.length,
      failed: jobs.isError,
    },
    {
      name: 'applicants',
      Icon: Users,
      to: '/applicants',
      value: counts.data?.data.total,
      failed: counts.isError,
    },
    {
      name: 'shortlisted',
      Icon: Star,
      to: '/applicants?status=shortlisted',
      value: counts.data?.data.byStatus.shortlisted,
      failed: counts.isError,
    },
    {
      name: 'interviews',
      Icon: CalendarDays,
      to: '/calendar',
      value: interviews.data?.page.total,
      failed: interviews.isError,
    },
  ] as const;

  return (
    <Grid
      as="ul"
      aria-label={t('dashboard.stats.label')}
      gap={{ base: '3', md: '5' }}
      templateColumns={{ base: 'repeat(2, minmax(0, 1fr))', md: 'repeat(4, minmax(0, 1fr))' }}
    >
      {stats.map(({ name, Icon, to, value, failed }) => (
        <li key={name}>
          <chakra.a
            asChild
            display="flex"
            flexDirection="column"
            justifyContent="space-between"
            h="full"
            px="4"
            py="3.5"
            borderWidth="1px"
            borderRadius="l3"
            bg="bg.panel"
            _hover={{ borderColor: 'border.emphasized', bg: 'bg.subtle' }}
          >
            <Link to={to}>
              <Flex
                justify="space-between"
                gap="2"
                textStyle="detail"
                color="fg.muted"
                _icon={{ mt: '0.5', color: 'fg.subtle' }}
              >
                {t(`dashboard.stats.${name}`)}
                <Icon />
              </Flex>
              <Box
                mt="1"
                h="9"
                alignContent="center"
                fontSize="26px"
                fontWeight="semibold"
                letterSpacing="-0.02em"
                fontVariantNumeric="tabular-nums"
              >
                {value !== undefined ? (
                  format.number(value)
                ) : failed ? (
                  <Text textStyle="detail" fontWeight="normal" letterSpacing="normal" color="fg.muted">
                    {t('dashboard.stats.failed')}
                  </Text>
                ) : (
                  <Skeleton h="6" w="12" />
                )}
              </Box>
            </Link>
          </chakra.a>
        </li>
      ))}
    </Grid>
  );
}
