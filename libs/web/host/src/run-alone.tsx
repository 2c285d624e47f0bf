import { ERRORS } from '@muster/contracts/plain';
import { Box, Notice } from '@muster/web/ui';
import { Outlet } from 'react-router-dom';
import { GuestsOnly, RequireCompany, RequireSession } from './guards';
import { mount } from './mount';
import type { Remote } from './remote';
import { SignInPage } from './sign-in-page';

/** Runs a remote with no shell: a sign-in form, then its own screens. Links into other remotes lead to its first. */
export function runAlone({ sections }: Remote): void {
  const screens = Object.entries(sections).map(([path, children]) => ({ path, children }));
  const page = (
    <Box as="main">
      <Outlet />
    </Box>
  );
  mount([
    {
      element: <GuestsOnly home={`/${screens[0]?.path}`} />,
      children: ['/', '/login'].map((path) => ({ path, element: <SignInPage /> })),
    },
    {
      element: <RequireSession />,
      children: [
        {
          element: (
            <RequireCompany otherwise={<Notice tone="warning">{ERRORS.COMPANY_REQUIRED.message}</Notice>} />
          ),
          children: [{ element: page, children: screens }],
        },
      ],
    },
  ]);
}
