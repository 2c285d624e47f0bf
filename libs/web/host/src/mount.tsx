import '@fontsource-variable/inter';
import { queryClient, QueryClientProvider } from '@muster/web/api';
import { setLanguage } from '@muster/web/i18n';
import { startSession } from '@muster/web/session';
import { CrashBoundary, UiProvider } from '@muster/web/ui';
import { StrictMode, Suspense } from 'react';
import { createRoot } from 'react-dom/client';
import {
  createBrowserRouter,
  Navigate,
  Outlet,
  RouterProvider,
  ScrollRestoration,
  type RouteObject,
} from 'react-router-dom';
import { rememberedLanguage } from './language';
import { followPreferences } from './preferences';

/** Starts the page. Paths that no route names go to `/`. */
export function mount(routes: RouteObject[]): void {
  const container = document.getElementById('root');
  if (!container) throw new Error('The page has no #root element');

  const router = createBrowserRouter([
    {
      element: (
        <CrashBoundary>
          <Suspense>
            <Outlet />
          </Suspense>
          <ScrollRestoration />
        </CrashBoundary>
      ),
      children: [...routes, { path: '*', element: <Navigate to="/" replace /> }],
    },
  ]);

  const app = (
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <UiProvider>
          <RouterProvider router={router} />
        </UiProvider>
      </QueryClientProvider>
    </StrictMode>
  );

  // The first paint waits for the language, so that English never flashes.
  void setLanguage(rememberedLanguage()).then(() => createRoot(container).render(app));
  followPreferences();
  startSession();
}
