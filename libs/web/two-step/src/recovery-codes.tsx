import { useCommonStrings } from '@muster/web/i18n';
import { Box, Button, Flex, Grid, Notice, Stack, toast } from '@muster/web/ui';
import { Copy, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

const takeFocus = (element: HTMLElement | null): void => element?.focus();

export function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone(): void }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const text = `${codes.join('\n')}\n`;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      toast.success(common('value.copied'));
    } catch {
      // Browsers give the clipboard only to HTTPS and loopback pages.
      toast.info(common('value.copyFailed'));
    }
  }

  return (
    <Stack gap="4">
      <Notice tone="warning" title={t('codes.title')} tabIndex={-1} outline="none" ref={takeFocus}>
        {t('codes.lead')}
      </Notice>
      <Grid
        as="ul"
        aria-label={t('codes.list')}
        templateColumns="repeat(auto-fit, minmax(10rem, 1fr))"
        gap="1.5"
        p="3"
        borderWidth="1px"
        borderRadius="l2"
        bg="bg.subtle"
        fontFamily="mono"
        fontSize="13px"
        textAlign="center"
      >
        {codes.map((code) => (
          <Box as="li" key={code}>
            {code}
          </Box>
        ))}
      </Grid>
      <Flex gap="2" wrap="wrap">
        <Button onClick={() => void copy()}>
          <Copy />
          {common('value.copy')}
        </Button>
        <Button asChild type={undefined}>
          <a href={`data:text/plain,${encodeURIComponent(text)}`} download={`${t('codes.file')}.txt`}>
            <Download />
            {t('codes.download')}
          </a>
        </Button>
        <Button variant="solid" ms="auto" onClick={onDone}>
          {t('codes.done')}
        </Button>
      </Flex>
    </Stack>
  );
}
