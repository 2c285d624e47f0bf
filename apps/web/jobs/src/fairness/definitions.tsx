import { SMALLEST_GROUP } from '@muster/contracts/plain';
import { Card, Facts } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

const TERMS = ['rate', 'ratio', 'flag', 'interval', 'unknown', 'anonymity'] as const;

export function Definitions(): ReactNode {
  const t = useStrings();
  return (
    <Card title={t('definitions.title')}>
      <Facts
        templateColumns={{ lg: '1fr 1fr' }}
        columnGap="8"
        textStyle="detail"
        facts={TERMS.map((term) => ({
          label: t(`definitions.${term}.title`),
          value: t(`definitions.${term}.text`, { least: SMALLEST_GROUP }),
        }))}
      />
    </Card>
  );
}
