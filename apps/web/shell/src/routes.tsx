import { Anyone, GuestsOnly, RequireCompany, RequireSession } from '@muster/web/host';
import { useSession } from '@muster/web/session';
import { PageSpinner } from '@muster/web/ui';
import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { Navigate, type RouteObject } from 'react-router-dom';
import { stringsLoaded } from '@muster/web/i18n';
import { SignInAgain } from './account/sign-in-again';
import { DashboardPage } from './dashboard/dashboard-page';
import type * as EntryPages from './entry';
import { Frame } from './frame/frame';
import { RemoteSection } from './remotes/remote-section';
import { SECTIONS } from './remotes/sections';

/** Someone who is signed in seldom needs these, or the form library that they bring. */
const entry = (name: keyof typeof EntryPages): ComponentType =>
  lazy(async () => {
    const pages = await import(/* webpackChunkName: "entry-pages" */ './entry');
    await stringsLoaded();
    return { default: pages[name] };
  });

const entryPage = (path: string, name: keyof typeof EntryPages): RouteObject => ({
  path,
  Component: entry(name),
});

const withLanguagePicker = (...children: RouteObject[]): RouteObject => ({
  Component: entry('WithLanguagePicker'),
  children,
});

const OwedStepPage = entry('OwedStepPage');

/** Keeps the address, so that the page asked for follows once the company's rules are met. */
function RequireSignInRules(): ReactNode {
  const owes = useSession((session) => session.status === 'signed-in' && session.owes);
  if (!owes) return <RequireCompany otherwise={<Navigate to="/setup" replace />} />;
  return (
    <Suspense fallback={<PageSpinner />}>
      <OwedStepPage />
    </Suspense>
  );
}

const remoteRoutes = Object.entries(SECTIONS).map(([section, remote]) => ({
  path: `/${section}/*`,
  element: <RemoteSection key={section} remote={remote} section={section} />,
}));

export const routes: RouteObject[] = [
  {
    element: <GuestsOnly home="/dashboard" />,
    children: [
      entryPage('/', 'LandingPage'),
      withLanguagePicker(entryPage('/login', 'LoginPage'), entryPage('/signup', 'SignUpPage')),
    ],
  },
  {
    element: <Anyone />,
    children: [
      entryPage('/privacy-policy', 'PrivacyPage'),
      entryPage('/oauth/callback', 'OAuthCallbackPage'),
      withLanguagePicker(
        entryPage('/sso', 'SsoPage'),
        entryPage('/sso/callback/:companyId', 'SsoCallbackPage'),
        entryPage('/sso/:companyId', 'CompanySsoPage'),
        entryPage('/forgot-password', 'ForgotPasswordPage'),
        entryPage('/reset-password/:token?', 'ResetPasswordPage'),
        entryPage('/verify-email/:token', 'VerifyEmailPage'),
        entryPage('/invitation/:token', 'InvitationPage'),
      ),
    ],
  },
  {
    element: <RequireSession signInAgain={<SignInAgain />} />,
    children: [
      withLanguagePicker(entryPage('/setup', 'SetupPage')),
      {
        element: <RequireSignInRules />,
        children: [
          {
            element: <Frame />,
            children: [{ path: '/dashboard', element: <DashboardPage /> }, ...remoteRoutes],
          },
        ],
      },
    ],
  },
];
