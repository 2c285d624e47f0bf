import { BulletList, DocumentTitle, LinkButton, Prose, Section, Stack, Text } from '@muster/web/ui';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { SitePage } from './site-page';

const TOPICS = ['responsible', 'collected', 'use', 'access', 'browser', 'retention', 'rights'] as const;
const RETAINED = ['applications', 'communications', 'analytics'] as const;

export function PrivacyPage(): ReactNode {
  const t = useStrings();
  return (
    <SitePage>
      <DocumentTitle title={t('privacy.title')} />
      <Stack gap="7" maxW="2xl" mx="auto" pt={{ base: '4', md: '10' }}>
        <LinkButton to="/" alignSelf="start">
          <ArrowLeft />
          {t('privacy.back')}
        </LinkButton>
        <Text as="h1" fontSize={{ base: '2xl', md: '3xl' }} fontWeight="semibold" letterSpacing="-0.03em">
          {t('privacy.title')}
        </Text>
        {TOPICS.map((topic) => (
          <Section key={topic} title={t(`privacy.topics.${topic}.title`)}>
            {topic === 'retention' && (
              <BulletList items={RETAINED.map((kind) => t(`privacy.retained.${kind}`))} />
            )}
            <Prose>{t(`privacy.topics.${topic}.text`)}</Prose>
          </Section>
        ))}
      </Stack>
    </SitePage>
  );
}
