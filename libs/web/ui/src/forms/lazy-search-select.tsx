import { Skeleton } from '@chakra-ui/react';
import { lazy, Suspense, type ReactNode } from 'react';
import type { SearchSelectProps } from './search-select';

const Select = lazy(() => import(/* webpackChunkName: "search-select" */ './search-select'));

export function SearchSelect(props: SearchSelectProps): ReactNode {
  return (
    <Suspense fallback={<Skeleton h="62px" />}>
      <Select {...props} />
    </Suspense>
  );
}
