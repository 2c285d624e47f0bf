import { Skeleton } from '@chakra-ui/react';
import { lazy, Suspense, type ReactNode } from 'react';
import type { MonthPickerProps } from './month-picker';

const Picker = lazy(() => import(/* webpackChunkName: "month-picker" */ './month-picker'));

export function MonthPicker(props: MonthPickerProps): ReactNode {
  return (
    <Suspense fallback={<Skeleton h="22.5rem" />}>
      <Picker {...props} />
    </Suspense>
  );
}
