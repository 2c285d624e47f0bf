import type { DraftField } from '@muster/contracts/plain';
import { api, useMutation } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { Box, Button, Flex, Notice, useErrorMessage } from '@muster/web/ui';
import { Redo2, Sparkles, Undo2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { JobBody } from './job-body';
import { useStrings } from './strings';

type Content<Field extends DraftField> = Field extends 'description' ? string : string[];

interface Props<Field extends DraftField> {
  field: Field;
  job(): JobBody;
  value: Content<Field>;
  onChange(value: Content<Field>): void;
}

/** Stands under its field, with room for a notice. */
export function DraftButton<Field extends DraftField>({
  field,
  job,
  value,
  onChange,
}: Props<Field>): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const errorMessage = useErrorMessage();
  const [needsTitle, setNeedsTitle] = useState(false);
  // Undo and Redo swap this with the field, so neither loses what was typed in between.
  const [other, setOther] = useState<{ value: Content<Field>; isDraft: boolean }>();

  // The field may change while the model writes.
  const latest = useRef({ value, onChange });
  useEffect(() => {
    latest.current = { value, onChange };
  });

  const draft = useMutation({
    mutationFn: ({ title = '', ...fields }: JobBody) =>
      api('POST /jobs/generate-ai-content', {
        body: { ...fields, field, jobTitle: title, existingContent: value },
      }),
  });

  function write(): void {
    const current = job();
    const untitled = !current.title?.trim();
    setNeedsTitle(untitled);
    if (untitled) return;
    draft.mutate(current, {
      onSuccess: ({ data }) => {
        const written = (data.items ?? data.contentHtml) as Content<Field>;
        if (JSON.stringify(written) === JSON.stringify(latest.current.value)) return;
        setOther({ value: latest.current.value, isDraft: false });
        latest.current.onChange(written);
      },
    });
  }

  function swap(): void {
    if (!other) return;
    setOther({ value, isDraft: !other.isDraft });
    onChange(other.value);
  }

  const drafted = other?.isDraft ? undefined : draft.data?.data;
  const failedModel = drafted?.reason !== undefined && drafted.reason !== 'not-configured';
  const retry = <Button onClick={write}>{common('retry')}</Button>;
  const name: DraftField = field;

  return (
    <Box>
      <Flex gap="2" wrap="wrap">
        <Button busy={draft.isPending} onClick={write}>
          {!draft.isPending && <Sparkles />}
          {t(`draft.write.${name}`)}
        </Button>
        {other && (
          <Button variant="ghost" onClick={swap}>
            {other.isDraft ? <Redo2 /> : <Undo2 />}
            {t(other.isDraft ? 'draft.redo' : 'draft.undo')}
          </Button>
        )}
      </Flex>
      <Box role="status" css={{ '& > *': { mt: '2' } }}>
        {needsTitle && <Notice tone="warning">{t('draft.needsTitle')}</Notice>}
        {draft.isError && (
          <Notice tone="error" actions={retry}>
            {errorMessage(draft.error, t('draft.failed'))}
          </Notice>
        )}
        {drafted && (
          <Notice
            tone={failedModel ? 'warning' : 'neutral'}
            title={t(`draft.source.${drafted.source}`, { model: drafted.model })}
            actions={failedModel && retry}
          >
            {drafted.reason && t(`draft.reason.${drafted.reason}`)}
          </Notice>
        )}
      </Box>
    </Box>
  );
}
