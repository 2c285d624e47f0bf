import type { Job, MarketplaceVisit } from '@muster/contracts';
import { Button, chakra, Dialog, Flex, Notice, Stack, toast } from '@muster/web/ui';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useStrings } from './strings';
import { useCheck, type Verdict } from './use-check';

/** Enough to sign in and pay, which may open a window, but not to navigate the page around it. */
const SANDBOX =
  'allow-scripts allow-same-origin allow-forms allow-modals allow-downloads allow-popups allow-popups-to-escape-sandbox';

interface MarketplaceDialogProps {
  job: Job;
  visit: MarketplaceVisit;
  onClose(): void;
  onPosted?(): void;
}

export function MarketplaceDialog({ job, visit, onClose, onPosted }: MarketplaceDialogProps): ReactNode {
  const t = useStrings();
  const frame = useRef<HTMLIFrameElement>(null);
  const [setback, setSetback] = useState<Verdict>();
  const { check, isChecking } = useCheck(job._id, (verdict) => {
    if (!verdict.isPosted) return setSetback(verdict);
    (verdict.tone === 'success' ? toast.success : toast.info)(verdict.message);
    onClose();
    onPosted?.();
  });

  function complete(): void {
    setSetback(undefined);
    if (!isChecking) check();
  }

  const hear = useEffectEvent(({ origin, source, data }: MessageEvent<{ type?: unknown } | null>) => {
    const isMarketplace =
      origin === new URL(visit.sso.marketplace).origin && source === frame.current?.contentWindow;
    if (isMarketplace && data?.type === visit.completionMessage) complete();
  });
  useEffect(() => {
    const listener = (event: MessageEvent<{ type?: unknown } | null>): void => hear(event);
    addEventListener('message', listener);
    return () => removeEventListener('message', listener);
  }, []);

  return (
    <Dialog
      open
      tall
      onClose={onClose}
      title={t('dialog.title')}
      description={t(job.status === 'draft' ? 'dialog.draft' : 'dialog.about')}
    >
      <Stack flex="1" minH="0" gap="3">
        <chakra.iframe
          ref={frame}
          src={visit.sso.marketplace}
          title={t('dialog.frame')}
          sandbox={SANDBOX}
          allow="payment"
          flex="1"
          w="full"
          minH="0"
          border="1px solid"
          borderColor="border"
          borderRadius="l2"
          bg="white"
        />
        {setback && (
          <Notice tone={setback.tone} role="alert">
            {setback.message}
          </Notice>
        )}
        <Flex justify="end" gap="2" wrap="wrap">
          <Button onClick={onClose}>{t('dialog.close')}</Button>
          <Button variant="solid" busy={isChecking} onClick={complete}>
            {t('dialog.complete')}
          </Button>
        </Flex>
      </Stack>
    </Dialog>
  );
}
