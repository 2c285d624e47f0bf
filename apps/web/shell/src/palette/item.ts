import type { ReactNode } from 'react';

export interface Item {
  id: string;
  icon: ReactNode;
  label: string;
  detail?: string;
  aside?: ReactNode;
  /** A path to go to, or something to do. */
  target: string | (() => void);
}
