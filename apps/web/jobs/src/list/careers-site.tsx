import { api, apiQuery, queryClient, refreshAfter, useQuery } from '@muster/web/api';
import { useIsAdmin } from '@muster/web/session';
import {
  Button,
  CopyLink,
  Dialog,
  Flex,
  Form,
  Loaded,
  ReachNotice,
  RowsSkeleton,
  Section,
  Stack,
  TextAreaField,
  TextField,
  toast,
} from '@muster/web/ui';
import { Copy, Globe } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useStrings } from '../strings';

const SITE = apiQuery('GET /careers-site');

function AddressForm({ slug }: { slug: string }): ReactNode {
  const t = useStrings();
  const form = useForm({ defaultValues: { slug } });
  const { errors, isSubmitting } = form.formState;
  const pattern = { value: /^\s*[a-z0-9]+(-[a-z0-9]+)*\s*$/i, message: t('site.addressFormat') };

  async function rename(body: { slug: string }): Promise<void> {
    const answer = await api('PUT /careers-site', { body });
    queryClient.setQueryData(SITE.queryKey, answer);
    form.reset({ slug: answer.data.slug });
    refreshAfter('job.saved');
    toast.success(t('site.renamed'));
  }

  return (
    <Form form={form} onSubmit={rename} failure={t('site.renameFailed')}>
      <Flex align="start" gap="2">
        <TextField
          label={t('site.address')}
          hint={t('site.addressHint')}
          maxLength={60}
          error={errors.slug}
          {...form.register('slug', { pattern, required: pattern.message })}
        />
        <Button type="submit" size="md" mt="26px" busy={isSubmitting}>
          {t('site.rename')}
        </Button>
      </Flex>
    </Form>
  );
}

function Snippet({ slug, careersUrl }: { slug: string; careersUrl: string }): ReactNode {
  const t = useStrings();
  const field = useRef<HTMLTextAreaElement>(null);
  const snippet = `<script src="${new URL(careersUrl).origin}/careers/embed.js" data-company="${slug}" async></script>`;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(snippet);
      toast.success(t('site.copied'));
    } catch {
      // Browsers give the clipboard only to HTTPS and loopback pages.
      field.current?.focus();
      toast.info(t('site.copyFailed'));
    }
  }

  return (
    <Stack gap="2" align="start">
      <TextAreaField
        ref={field}
        label={t('site.snippet')}
        hint={t('site.snippetHint')}
        readOnly
        rows={3}
        css={{ fieldSizing: 'content' }}
        resize="none"
        bg="bg.subtle"
        fontFamily="mono"
        fontSize="xs"
        value={snippet}
        onFocus={({ target }) => target.select()}
      />
      <Button onClick={() => void copy()}>
        <Copy />
        {t('site.copy')}
      </Button>
    </Stack>
  );
}

function SiteDetails(): ReactNode {
  const t = useStrings();
  const isAdmin = useIsAdmin();
  return (
    <Loaded query={useQuery(SITE)} failure={t('site.failed')} skeleton={<RowsSkeleton rows={4} />}>
      {({ data: site }) => (
        <Stack gap="5">
          <Stack gap="2">
            <CopyLink label={t('site.link')} url={site.careersUrl} />
            <ReachNotice link />
          </Stack>
          {isAdmin && <AddressForm slug={site.slug} />}
          <Snippet {...site} />
          <Section level="h3" title={t('site.json')}>
            <CopyLink label={t('site.json')} url={site.jobsUrl} />
          </Section>
        </Stack>
      )}
    </Loaded>
  );
}

export function CareersSiteButton(): ReactNode {
  const t = useStrings();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>
        <Globe />
        {t('site.title')}
      </Button>
      <Dialog
        closable
        open={isOpen}
        onClose={() => setIsOpen(false)}
        title={t('site.title')}
        description={t('site.about')}
      >
        <SiteDetails />
      </Dialog>
    </>
  );
}
