import { api, useMutation } from '@muster/web/api';
import { Button, toast, useErrorMessage } from '@muster/web/ui';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

/** The address is fetched at each click. Its tab is opened first, because a browser allows that only during the click. */
export function SignOnButton({ page }: { page: 'marketplace' | 'jobManager' }): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const unavailable = t(`signOn.${page}.unavailable`);
  const { mutate, isPending } = useMutation({
    async mutationFn(tab: Window) {
      const { ssoUrls, failure } = (await api('GET /job-distribution/status')).data;
      const address = ssoUrls[page];
      if (address) return tab.location.replace(address);
      tab.close();
      toast.error(failure ? `${unavailable} (${failure.detail})` : unavailable);
    },
    onError(error, tab) {
      tab.close();
      toast.error(messageOf(error, unavailable));
    },
  });

  function signOn(): void {
    const tab = window.open();
    if (!tab) return void toast.error(t('signOn.blocked'));
    tab.opener = null;
    mutate(tab);
  }

  return (
    <Button busy={isPending} onClick={signOn}>
      {t(`signOn.${page}.open`)}
      <ExternalLink />
    </Button>
  );
}
