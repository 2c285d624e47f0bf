import { Text } from '@chakra-ui/react';
import type { Failed } from '@muster/contracts';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

/** Why a job board's provider did not do something, in the reader's language, above its own words for support. */
export function ProviderFailure({ code, detail }: Pick<Failed, 'code' | 'detail'>): ReactNode {
  const t = useStrings();
  return (
    <>
      <Text>{t(`providerFailures.${code}`)}</Text>
      <Text lang="en" fontFamily="mono" fontSize="xs" color="fg.muted" overflowWrap="anywhere">
        {detail}
      </Text>
    </>
  );
}
