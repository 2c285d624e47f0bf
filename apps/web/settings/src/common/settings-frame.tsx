import { HIRING_ROLES, ROLES, type Role } from '@muster/contracts/plain';
import { useRole } from '@muster/web/session';
import { chakra, Flex, Grid, Link, Outlet, Page, Stack, Text, useLocation } from '@muster/web/ui';
import { Fragment, type ReactNode } from 'react';
import { useStrings } from '../strings';

const ADMINS = ['admin'] as const;

const SECTIONS = [
  { name: 'general', path: '/settings', roles: ROLES },
  { name: 'company', path: '/settings/company', roles: ADMINS },
  { name: 'team', path: '/settings/team', roles: ADMINS },
  { name: 'plan', path: '/settings/plan', roles: ADMINS },
  { group: 'hiring', name: 'templates', path: '/settings/templates', roles: HIRING_ROLES },
  { group: 'hiring', name: 'rejections', path: '/settings/rejections', roles: ADMINS },
  { group: 'data', name: 'import', path: '/settings/import', roles: ['admin', 'recruiter'] },
  { group: 'data', name: 'export', path: '/settings/export', roles: ADMINS },
  { group: 'data', name: 'privacy', path: '/settings/privacy', roles: ADMINS },
  { group: 'access', name: 'signIn', path: '/settings/sign-in', roles: ADMINS },
  { group: 'access', name: 'apiKeys', path: '/settings/api-keys', roles: ADMINS },
  { group: 'access', name: 'webhooks', path: '/settings/webhooks', roles: ADMINS },
  { group: 'access', name: 'audit', path: '/settings/audit', roles: ADMINS },
] as const;

type Section = (typeof SECTIONS)[number];

const groupOf = (section?: Section): 'hiring' | 'data' | 'access' | undefined =>
  section && 'group' in section ? section.group : undefined;

/** On a phone the row of sections scrolls. */
function keepInView(link: HTMLElement | null): void {
  link?.parentElement?.scrollTo({ left: link.offsetLeft - link.offsetWidth });
}

/** A column on a wide screen, and a row elsewhere. */
function Sections({ sections, open }: { sections: Section[]; open: Section }): ReactNode {
  const t = useStrings();
  return (
    <Flex
      as="nav"
      aria-label={t('sections.label')}
      direction={{ xl: 'column' }}
      flexWrap={{ md: 'wrap' }}
      position={{ base: 'relative', xl: 'sticky' }}
      top={{ xl: '16' }}
      gap="0.5"
      overflowX="auto"
      scrollbarWidth="none"
    >
      {sections.map((section, index) => {
        const group = groupOf(section);
        return (
          <Fragment key={section.name}>
            {group && group !== groupOf(sections[index - 1]) && (
              <Text hideBelow="xl" mt="3" px="2.5" py="1" fontSize="xs" color="fg.muted">
                {t(`sections.groups.${group}`)}
              </Text>
            )}
            <chakra.a
              asChild
              ref={section === open ? keepInView : undefined}
              aria-current={section === open ? 'page' : undefined}
              flexShrink="0"
              px="2.5"
              py="1.5"
              borderRadius="l2"
              fontWeight="medium"
              color="fg.muted"
              outlineOffset="-2px"
              _hover={{ color: 'fg' }}
              _currentPage={{ color: 'fg', bg: 'bg.muted' }}
            >
              <Link to={section.path}>{t(`sections.${section.name}`)}</Link>
            </chakra.a>
          </Fragment>
        );
      })}
    </Flex>
  );
}

export function SettingsFrame(): ReactNode {
  const t = useStrings();
  const role = useRole();
  const sections = SECTIONS.filter(({ roles }) => roles.some((one: Role) => one === role));
  const here = useLocation().pathname.replace(/\/$/, '');
  const open = SECTIONS.find(({ path }) => path === here) ?? SECTIONS[0];
  const hasChoice = sections.length > 1;

  return (
    <Page
      narrow={!hasChoice}
      title={t('title')}
      documentTitle={t(open.name === 'general' ? 'title' : `sections.${open.name}`)}
    >
      <Grid
        columnGap="8"
        rowGap="4"
        alignItems="start"
        templateColumns={{ base: 'minmax(0, 48rem)', xl: hasChoice ? '12rem minmax(0, 48rem)' : undefined }}
      >
        {hasChoice && <Sections sections={sections} open={open} />}
        <Stack gap="var(--page-gap)">
          <Outlet />
        </Stack>
      </Grid>
    </Page>
  );
}
