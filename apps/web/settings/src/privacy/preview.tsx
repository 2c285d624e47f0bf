import type { RetentionPreview, RetentionTerms } from '@muster/contracts';
import { RENEWAL_DAYS } from '@muster/contracts/plain';
import { apiQuery, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { Box, Button, DialogActions, Facts, Flex, Form, Loaded, Notice, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { PersonName } from './person-name';
import { useStrings } from './strings';

interface PreviewProps {
  terms: RetentionTerms;
  isHeld: boolean;
  onConfirm(): Promise<void>;
}

function Figures({ preview }: { preview: RetentionPreview }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const some = (count: number): string =>
    preview.isExact ? format.number(count) : t('preview.atLeast', { total: count });
  return (
    <>
      <Facts
        templateColumns={{ base: 'repeat(2, 1fr)', md: 'repeat(3, 1fr)' }}
        fontWeight="semibold"
        css={{ '& dt': { fontWeight: 'normal' }, '& dd': { fontSize: 'lg' } }}
        facts={[
          { label: t('preview.people'), value: some(preview.people) },
          { label: t('preview.applications'), value: some(preview.applications) },
          { label: t('preview.messages'), value: format.number(preview.messages) },
          { label: t('preview.totals'), value: format.number(preview.totals) },
          { label: t('preview.toAsk', { days: RENEWAL_DAYS }), value: some(preview.toAsk) },
          { label: t('preview.held'), value: some(preview.held) },
        ]}
      />
      {preview.oldest.length > 0 && (
        <Box>
          <Text as="h3" mb="1" fontWeight="medium">
            {t('preview.oldest')}
          </Text>
          <Box
            as="ul"
            maxH="56"
            overflowY="auto"
            tabIndex={0}
            aria-label={t('preview.oldest')}
            borderWidth="1px"
            borderRadius="l2"
            divideY="1px"
          >
            {preview.oldest.map((person) => (
              <Flex
                as="li"
                key={person.applicantId}
                justify="space-between"
                wrap="wrap"
                columnGap="3"
                px="3"
                py="1.5"
              >
                <PersonName applicant={person} />
                <Text textStyle="detail" color="fg.muted">
                  {t('preview.lastActive', { job: person.jobTitle, date: format.date(person.lastActiveAt) })}
                </Text>
              </Flex>
            ))}
          </Box>
        </Box>
      )}
    </>
  );
}

/** A policy can be confirmed only below what it will erase. */
export function Preview({ terms, isHeld, onConfirm }: PreviewProps): ReactNode {
  const t = useStrings();
  const form = useForm();
  const query = useQuery({ ...apiQuery('GET /privacy/preview', { query: terms }), gcTime: 0 });
  return (
    <Loaded query={query} failure={t('preview.failed')}>
      {({ data }) => (
        <Form form={form} onSubmit={onConfirm} failure={t('failed')}>
          <Figures preview={data} />
          <Notice tone="warning">{t(isHeld ? 'preview.afterHold' : 'preview.warning')}</Notice>
          <DialogActions>
            <Button type="submit" variant="danger" busy={form.formState.isSubmitting}>
              {t('preview.confirm')}
            </Button>
          </DialogActions>
        </Form>
      )}
    </Loaded>
  );
}
