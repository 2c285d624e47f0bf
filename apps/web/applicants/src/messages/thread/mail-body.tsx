import type { TrayItem } from '@muster/contracts';
import { onApiOrigin } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { Box, chakra, Flex, LinkButton, Stack, Text } from '@muster/web/ui';
import { ImageOff, Paperclip } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { sizeIn } from '../../documents/size';
import { useStrings } from '../strings';

type Mail = Pick<TrayItem, 'text' | 'html' | 'quoted' | 'blockedImages' | 'attachments' | 'omittedFiles'>;

const WEB_ADDRESS = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?')\]])/;

const WORDS = {
  lineHeight: '1.6',
  overflowWrap: 'anywhere',
  '& a': { color: 'accent.fg', textDecoration: 'underline' },
  '& :is(p, ul, ol, blockquote, h1, h2, h3, h4):not(:first-child)': { mt: '2' },
  '& :is(h1, h2, h3, h4, strong, b)': { fontWeight: 'semibold' },
  '& :is(em, i)': { fontStyle: 'italic' },
  '& ul': { listStyleType: 'disc', ps: '5' },
  '& ol': { listStyleType: 'decimal', ps: '5' },
};

function PlainWords({ text }: { text: string }): ReactNode {
  return (
    <Box css={WORDS} whiteSpace="pre-wrap" unicodeBidi="plaintext">
      {text.split(WEB_ADDRESS).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <a key={index} href={part} target="_blank" rel="noreferrer">
            {part}
          </a>
        ),
      )}
    </Box>
  );
}

/** The server has sanitised it. */
function RichWords({ html }: { html: string }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // A link's words need not be where it leads.
    for (const link of box.current?.querySelectorAll('a') ?? [])
      Object.assign(link, { target: '_blank', rel: 'noreferrer', title: link.href });
  });
  return <Box ref={box} css={WORDS} dir="auto" dangerouslySetInnerHTML={{ __html: html }} />;
}

export function MailBody({ mail }: { mail: Mail }): ReactNode {
  const t = useStrings();
  const { locale } = useFormat();
  const { text, html, quoted, blockedImages = 0, attachments, omittedFiles = [] } = mail;
  return (
    <Stack gap="2" minW="0">
      {html ? <RichWords html={html} /> : text && <PlainWords text={text} />}
      {quoted && (
        <details>
          <chakra.summary w="fit-content" py="1" fontSize="xs" color="fg.muted" cursor="pointer">
            {t('mail.quoted')}
          </chakra.summary>
          <Box ps="3" borderStartWidth="2px" borderColor="border.emphasized" color="fg.muted" fontSize="13px">
            <PlainWords text={quoted} />
          </Box>
        </details>
      )}
      {attachments.length > 0 && (
        <Flex gap="1.5" wrap="wrap">
          {attachments.map(({ _id, url, fileName, size }) => (
            <LinkButton key={_id} to={onApiOrigin(url)} maxW="full" title={fileName}>
              <Paperclip />
              <chakra.span truncate>{fileName}</chakra.span>
              <chakra.span color="fg.muted" fontWeight="normal">
                {sizeIn(locale, size)}
              </chakra.span>
            </LinkButton>
          ))}
        </Flex>
      )}
      {omittedFiles.length > 0 && (
        <Text fontSize="xs" color="orange.fg">
          {t('mail.omitted', { names: omittedFiles.join(', ') })}
        </Text>
      )}
      {blockedImages > 0 && (
        <Flex align="center" gap="1.5" fontSize="xs" color="fg.muted">
          <ImageOff />
          {t('mail.blockedImages', { count: blockedImages })}
        </Flex>
      )}
    </Stack>
  );
}
