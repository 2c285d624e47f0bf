import { Button, Flex, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

interface SaveBarProps {
  isDirty: boolean;
  isSubmitting: boolean;
  /** Stands beside the submit button. */
  children?: ReactNode;
}

/** The foot of a long form. It stays in view while there is something to save. */
export function SaveBar({ isDirty, isSubmitting, children }: SaveBarProps): ReactNode {
  const t = useStrings();
  return (
    <Flex
      position={isDirty ? 'sticky' : undefined}
      bottom="0"
      zIndex="1"
      align="center"
      wrap="wrap"
      gap="2"
      py="3"
      mt="-1"
      mb="-3"
      bg="bg"
      boxShadow={isDirty ? '0 -1px {colors.border}' : undefined}
    >
      <Button type="submit" variant="solid" busy={isSubmitting}>
        {t('save')}
      </Button>
      {children}
      <Text role="status" ms="1" textStyle="detail" color="fg.muted">
        {isDirty && t('unsaved')}
      </Text>
    </Flex>
  );
}
