import { onApiOrigin } from '@muster/web/api';
import { chakra } from '@muster/web/ui';
import { useState, type ComponentProps, type ReactNode } from 'react';

export function PdfFrame({
  url,
  ...frame
}: { url: string; title: string } & ComponentProps<typeof chakra.iframe>): ReactNode {
  // A refetch brings a new signed address. Following it would reload the frame and lose the reader's place.
  const [source] = useState(() => `${onApiOrigin(url)}?inline#navpanes=0&view=FitH`);
  return <chakra.iframe src={source} display="block" w="full" {...frame} />;
}
