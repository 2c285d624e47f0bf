import { api, keepPreviousData, useQuery } from '@muster/web/api';
import { Box, chakra, Loaded, Notice, Skeleton, Stack, Text } from '@muster/web/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { useStrings } from '../strings';
import type { Draft } from './draft';

const TYPING_PAUSE_MS = 400;
const HEIGHT = 'min(26rem, 50dvh)';

/** The sandbox allows no new window, so this leaves the links without effect. */
const withIdleLinks = (html: string): string => html.replace('<head>', '<head><base target="_blank">');

/** The draft as this applicant would get it, made by the code that sends. */
export function Preview({ applicantId, draft }: { applicantId: string; draft: Draft }): ReactNode {
  const t = useStrings();
  const [{ template, subject, content }, setSettled] = useState(draft);
  useEffect(() => {
    const pause = setTimeout(() => setSettled(draft), TYPING_PAUSE_MS);
    return () => clearTimeout(pause);
  }, [draft]);

  const input = { params: { applicantId }, body: { template, subject, content } };
  const preview = useQuery({
    queryKey: ['message preview', input],
    queryFn: () => api('POST /conversations/:applicantId/preview', input),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  return (
    <Loaded query={preview} failure={t('preview.failed')} skeleton={<Skeleton h={HEIGHT} />}>
      {({ data }) => {
        // The member's own words are optional beside a template.
        const missing = data.missing.filter((name) => name !== 'content');
        return (
          <Stack gap="2" minW="0">
            {missing.length > 0 && (
              <Notice tone="warning" role="status">
                {t('preview.missing', { names: missing.map((name) => `{{${name}}}`).join(', ') })}
              </Notice>
            )}
            <Box overflow="clip" borderWidth="1px" borderRadius="l2">
              <Text px="3" py="2" borderBottomWidth="1px" fontWeight="medium" dir="auto">
                {data.subject}
              </Text>
              <chakra.iframe
                // A frame whose document changes would add to the browser's history.
                key={data.html}
                title={t('preview.title')}
                sandbox=""
                srcDoc={withIdleLinks(data.html)}
                display="block"
                w="full"
                h={HEIGHT}
              />
            </Box>
          </Stack>
        );
      }}
    </Loaded>
  );
}
