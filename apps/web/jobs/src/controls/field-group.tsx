import { chakra, Stack, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';

interface FieldGroupProps {
  title: string;
  hint?: string;
  children: ReactNode;
}

/** A part of a long card, below a rule. */
export function FieldGroup({ title, hint, children }: FieldGroupProps): ReactNode {
  return (
    <chakra.div pt="4" borderTopWidth="1px" borderColor="border.muted">
      <chakra.fieldset minW="0">
        <chakra.legend textStyle="detail" fontWeight="semibold">
          {title}
        </chakra.legend>
        {hint && (
          <Text textStyle="detail" color="fg.muted">
            {hint}
          </Text>
        )}
        <Stack gap="3" mt="3">
          {children}
        </Stack>
      </chakra.fieldset>
    </chakra.div>
  );
}
