import { Card, Flex, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';

interface ActionCardProps {
  title: string;
  description: string;
  children: ReactNode;
}

/** A sentence, and the button that it explains. */
export function ActionCard({ title, description, children }: ActionCardProps): ReactNode {
  return (
    <Card title={title}>
      <Flex align="center" wrap="wrap" columnGap="6" rowGap="3">
        <Text flex="1 1 18rem" minW="0" textStyle="detail" color="fg.muted">
          {description}
        </Text>
        {children}
      </Flex>
    </Card>
  );
}
