import type { ReactNode } from 'react';
import { ErasuresCard } from './erasures-card';
import { HoldsCard } from './holds-card';
import { RequestsCard } from './requests-card';
import { RetentionCard } from './retention-card';

export function PrivacyPage(): ReactNode {
  return (
    <>
      <RequestsCard />
      <RetentionCard />
      <HoldsCard />
      <ErasuresCard />
    </>
  );
}
