import { GuestsOnly, RequireCompany, RequireSession } from '@muster/web/host';
import { lazy } from 'react';
import { Navigate, type RouteObject } from 'react-router-dom';
import { DashboardPage } from './dashboard/dashboard-page';
import type * as EntryPages from './entry';
import { Frame } from './frame/frame';
import { RemoteSection } from './remotes/remote-section';
import { SECTIONS } from './remotes/sections';

/** Someone who is signed in never needs these, nor the form library that they bring. */
const entryPage = (path: string, name: keyof typeof EntryPages): RouteObject => ({
  path,
  Component: lazy(async () => ({
    default: (await import(/* webpackChunkName: "entry-pages" */ './entry'))[name],
  })),
});

const remoteRoutes = Object.entries(SECTIONS).map(([section, remote]) => ({
  path: `/${section}/*`,
  element: <RemoteSection key={section} remote={remote} section={section} />,
}));

export const routes: RouteObject[] = [
  {
    element: <GuestsOnly home="/dashboard" />,
    children: [
      entryPage('/', 'WelcomePage'),
      entryPage('/login', 'LoginPage'),
      entryPage('/signup', 'SignUpPage'),
    ],
  },
  {
    element: <RequireSession />,
    children: [
      entryPage('/setup', 'SetupPage'),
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
