import { Anyone, GuestsOnly, RequireCompany, RequireSession } from '@muster/web/host';
import { lazy, type ComponentType } from 'react';
import { Navigate, type RouteObject } from 'react-router-dom';
import { SignInAgain } from './account/sign-in-again';
import { DashboardPage } from './dashboard/dashboard-page';
import type * as EntryPages from './entry';
import { Frame } from './frame/frame';
import { RemoteSection } from './remotes/remote-section';
import { SECTIONS } from './remotes/sections';

/** Someone who is signed in seldom needs these, or the form library that they bring. */
const entry = (name: keyof typeof EntryPages): ComponentType =>
  lazy(async () => ({
    default: (await import(/* webpackChunkName: "entry-pages" */ './entry'))[name],
  }));

const entryPage = (path: string, name: keyof typeof EntryPages): RouteObject => ({
  path,
  Component: entry(name),
});

const withLanguagePicker = (...children: RouteObject[]): RouteObject => ({
  Component: entry('WithLanguagePicker'),
  children,
});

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
        element: <RequireCompany otherwise={<Navigate to="/setup" replace />} />,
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
