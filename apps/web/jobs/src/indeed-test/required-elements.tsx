import type { Validation } from '@muster/contracts';
import { Badge, chakra, Flex, Section } from '@muster/web/ui';
import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

export function RequiredElements({ validation }: { validation: Validation }): ReactNode {
  const t = useStrings();
  const { requiredElements, jobCount, questionCount } = validation;
  // Without a job or a question, nothing is required.
  if (!jobCount && !questionCount) return null;
  return (
    <Section level="h3" title={t('result.required')}>
      <Flex as="ul" gap="1.5" wrap="wrap">
        {requiredElements.map(({ name, present }) => (
          <li key={name}>
            <Badge tone={present ? 'neutral' : 'error'}>
              {present ? <Check /> : <X />}
              {name} <chakra.span srOnly>{t(present ? 'result.present' : 'result.absent')}</chakra.span>
            </Badge>
          </li>
        ))}
      </Flex>
    </Section>
  );
}
