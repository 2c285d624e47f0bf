import { Flex, Input } from '@chakra-ui/react';
import { useCommonStrings } from '@muster/web/i18n';
import { Copy, ExternalLink } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { toast } from '../feedback/toasts';
import { Button, LinkButton } from './buttons';

interface CopyFieldProps {
  label: string;
  value: string;
  kind?: 'link' | 'address' | 'value';
  /** Stands beside the button. */
  children?: ReactNode;
}

export function CopyField({ label, value, kind = 'value', children }: CopyFieldProps): ReactNode {
  const t = useCommonStrings();
  const field = useRef<HTMLInputElement>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      toast.success(t(`${kind}.copied`));
    } catch {
      // Browsers give the clipboard only to HTTPS and loopback pages.
      field.current?.focus();
      toast.info(t(`${kind}.copyFailed`));
    }
  }

  return (
    <Flex gap="2" wrap="wrap">
      <Input
        ref={field}
        aria-label={label}
        value={value}
        readOnly
        onFocus={({ target }) => target.select()}
        size="xs"
        flex="1 1 14rem"
        px="2.5"
        fontSize="13px"
        fontFamily={kind === 'value' ? 'mono' : undefined}
        bg="bg.subtle"
        color="fg.muted"
        textOverflow="ellipsis"
      />
      <Flex gap="2">
        <Button onClick={() => void copy()}>
          <Copy />
          {t(`${kind}.copy`)}
        </Button>
        {children}
      </Flex>
    </Flex>
  );
}

interface CopyLinkProps {
  label: string;
  url: string;
  /** Where a look from here should go instead. */
  opens?: string;
}

/** Of a `mailto:` link, it shows and copies the bare address. */
export function CopyLink({ label, url, opens = url }: CopyLinkProps): ReactNode {
  const t = useCommonStrings();
  const value = url.replace(/^mailto:/, '');
  const kind = value === url ? 'link' : 'address';
  return (
    <CopyField {...{ label, value, kind }}>
      <LinkButton to={opens} px="0" aria-label={t(`${kind}.open`)} title={t(`${kind}.open`)}>
        <ExternalLink />
      </LinkButton>
    </CopyField>
  );
}
