import { Stack } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { PremiumPanel } from '../premium/premium-panel';
import { JobBoardsCard } from './job-boards-card';

/** It stands inside the page's form, which React would hand the submissions of its dialogs. */
export function Integrations(): ReactNode {
  return (
    <Stack gap="4" onSubmit={(event) => event.stopPropagation()}>
      <JobBoardsCard />
      <PremiumPanel />
    </Stack>
  );
}
