import type { Language } from '@muster/contracts/plain';
import { api, useQuery } from '@muster/web/api';
import { Box, Button, Card, chakra, Flex, Loaded, Notice, Stack, Text } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useStrings } from './strings';
import { wordingOf, type TemplateValues } from './values';

const FORMS = ['wide', 'phone', 'text'] as const;

function fit(frame: HTMLIFrameElement): void {
  const body = frame.contentDocument?.body;
  if (body) frame.style.height = `${body.scrollHeight}px`;
}

export function PreviewTab({ values, language }: { values: TemplateValues; language: Language }): ReactNode {
  const t = useStrings();
  const [form, setForm] = useState<(typeof FORMS)[number]>('wide');
  const body = { ...wordingOf(values), language };
  const isComplete = body.subject.trim() !== '' && body.sections.length > 0;
  const preview = useQuery({
    queryKey: ['POST /settings/emailTemplates/preview', body],
    queryFn: () => api('POST /settings/emailTemplates/preview', { body }),
    enabled: isComplete,
    gcTime: 0,
  });
  if (!isComplete) return <Notice tone="info">{t('preview.incomplete')}</Notice>;

  return (
    <Stack gap="3">
      <Flex align="center" justify="space-between" wrap="wrap" gap="2">
        <Text flex="1 1 16rem" textStyle="detail" color="fg.muted">
          {t('preview.hint')}
        </Text>
        <Flex role="group" aria-label={t('preview.forms.label')} gap="1">
          {FORMS.map((one) => (
            <Button
              key={one}
              variant="ghost"
              aria-pressed={one === form}
              _pressed={{ bg: 'bg.emphasized', color: 'fg' }}
              onClick={() => setForm(one)}
            >
              {t(`preview.forms.${one}`)}
            </Button>
          ))}
        </Flex>
      </Flex>
      <Card flush>
        <Loaded query={preview} failure={t('preview.failed')}>
          {({ data: { subject, html, text } }) => (
            <>
              <Text px="4" py="3" borderBottomWidth="1px" fontWeight="semibold" overflowWrap="anywhere">
                {subject}
              </Text>
              {form === 'text' ? (
                <Text p="4" whiteSpace="pre-wrap" overflowWrap="anywhere">
                  {text}
                </Text>
              ) : (
                <Box bg="bg.muted">
                  <chakra.iframe
                    key={form}
                    title={t('preview.frame')}
                    sandbox="allow-same-origin"
                    srcDoc={html}
                    display="block"
                    w="full"
                    maxW={form === 'phone' ? '360px' : undefined}
                    mx="auto"
                    pointerEvents="none"
                    onLoad={({ currentTarget }) => fit(currentTarget)}
                  />
                </Box>
              )}
            </>
          )}
        </Loaded>
      </Card>
    </Stack>
  );
}
