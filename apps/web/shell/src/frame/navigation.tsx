import { queryClient } from '@muster/web/api';
import { useCompany } from '@muster/web/session';
import { Box, chakra, Flex, Stack, Text } from '@muster/web/ui';
import {
  BriefcaseBusiness,
  CalendarDays,
  ChartColumn,
  LayoutDashboard,
  MessagesSquare,
  Settings,
  Share2,
  Users,
  Workflow,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { remoteQuery } from '../remotes/load-remote';
import { SECTIONS, useMayOpen } from '../remotes/sections';
import { useStrings } from '../strings';
import { CompanyMark } from './company-mark';
import { UnreadCount } from './unread-count';

const LINKS = [
  { section: 'dashboard', Icon: LayoutDashboard },
  { section: 'applicants', Icon: Users },
  { section: 'jobs', Icon: BriefcaseBusiness },
  { section: 'job-distribution', Icon: Share2 },
  { section: 'calendar', Icon: CalendarDays },
  { section: 'messages', Icon: MessagesSquare },
  { section: 'analytics', Icon: ChartColumn },
  { section: 'workflows', Icon: Workflow },
  { section: 'settings', Icon: Settings },
] as const;

function preload(section: string): void {
  const remote = SECTIONS[section];
  if (remote) void queryClient.prefetchQuery(remoteQuery(remote));
}

export function Navigation({
  iconsOnly,
  onNavigate,
}: {
  iconsOnly?: boolean;
  onNavigate?(): void;
}): ReactNode {
  const t = useStrings();
  const company = useCompany();
  const mayOpen = useMayOpen();
  return (
    <Box as="nav" aria-label={t('frame.navigation')} px="2.5">
      <Flex align="center" gap="2.5" h="12" ps="1.5" pe={{ base: '9', lg: '0' }}>
        <CompanyMark logo={company.branding.logo} />
        <Text truncate fontWeight="semibold" srOnly={iconsOnly} title={company.name}>
          {company.name}
        </Text>
      </Flex>
      <Stack as="ul" gap="0.5" mt="2">
        {LINKS.filter(({ section }) => mayOpen(section)).map(({ section, Icon }) => (
          <li key={section}>
            <chakra.a
              asChild
              position="relative"
              display="flex"
              alignItems="center"
              gap="2.5"
              h={{ base: '10', lg: '8' }}
              px="2.5"
              borderRadius="l2"
              color="fg.muted"
              fontWeight="medium"
              whiteSpace="nowrap"
              _hover={{ bg: 'bg.muted', color: 'fg' }}
              _currentPage={{ bg: 'bg.emphasized!', color: 'fg' }}
            >
              <NavLink
                to={`/${section}`}
                title={iconsOnly ? t(`sections.${section}`) : undefined}
                onClick={onNavigate}
                onPointerEnter={() => preload(section)}
              >
                <Icon />
                <chakra.span srOnly={iconsOnly}>{t(`sections.${section}`)}</chakra.span>
                {section === 'messages' && <UnreadCount asDot={iconsOnly} />}
              </NavLink>
            </chakra.a>
          </li>
        ))}
      </Stack>
    </Box>
  );
}
