import { useCanHire, useIsAdmin, useRole } from '@muster/web/session';
import { chakra, Flex, Link, Outlet, Page, useLocation } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

const SECTIONS = [
  { name: 'general', path: '/settings' },
  { name: 'company', path: '/settings/company' },
  { name: 'team', path: '/settings/team' },
  { name: 'signIn', path: '/settings/sign-in' },
  { name: 'apiKeys', path: '/settings/api-keys' },
  { name: 'templates', path: '/settings/templates' },
  { name: 'rejections', path: '/settings/rejections' },
  { name: 'import', path: '/settings/import' },
  { name: 'webhooks', path: '/settings/webhooks' },
  { name: 'export', path: '/settings/export' },
  { name: 'plan', path: '/settings/plan' },
  { name: 'privacy', path: '/settings/privacy' },
  { name: 'audit', path: '/settings/audit' },
] as const;

/** On a phone the row of sections scrolls. */
function keepInView(link: HTMLElement | null): void {
  link?.parentElement?.scrollTo({ left: link.offsetLeft - link.offsetWidth });
}

export function SettingsFrame(): ReactNode {
  const t = useStrings();
  const isAdmin = useIsAdmin();
  const isRecruiter = useRole() === 'recruiter';
  const canHire = useCanHire();
  const sections = SECTIONS.filter(
    ({ name }) => isAdmin || name === 'general' || name === 'templates' || (name === 'import' && isRecruiter),
  );
  const here = useLocation().pathname.replace(/\/$/, '');
  const { name: open } = SECTIONS.find(({ path }) => path === here) ?? SECTIONS[0];

  return (
    <Page narrow title={t('title')} documentTitle={t(open === 'general' ? 'title' : `sections.${open}`)}>
      {canHire && (
        <Flex
          as="nav"
          aria-label={t('sections.label')}
          mt="-2"
          overflowX="auto"
          scrollbarWidth="none"
          boxShadow="inset 0 -1px {colors.border}"
        >
          {sections.map(({ name, path }) => (
            <chakra.a
              key={name}
              asChild
              ref={name === open ? keepInView : undefined}
              aria-current={name === open ? 'page' : undefined}
              flexShrink="0"
              px={{ base: '2', sm: '3' }}
              lineHeight="40px"
              fontWeight="medium"
              color="fg.muted"
              outlineOffset="-2px"
              _hover={{ color: 'fg' }}
              _currentPage={{ color: 'fg', boxShadow: 'inset 0 -2px {colors.accent.solid}' }}
            >
              <Link to={path}>{t(`sections.${name}`)}</Link>
            </chakra.a>
          ))}
        </Flex>
      )}
      <Outlet />
    </Page>
  );
}
