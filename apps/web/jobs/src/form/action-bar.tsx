import type { Job } from '@muster/contracts';
import { Button, Flex, Text } from '@muster/web/ui';
import { Eye, Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import { useStrings } from '../strings';
import type { JobValues } from './job-values';

interface ActionBarProps {
  /** Nothing for a new job. */
  status?: Job['status'];
  isPreviewing: boolean;
  onPreview(wanted: boolean): void;
}

/** A submit button's value is `publish` or `save`. */
export function ActionBar({ status, isPreviewing, onPreview }: ActionBarProps): ReactNode {
  const t = useStrings();
  const { control } = useFormContext<JobValues>();
  const { isSubmitting } = useFormState({ control });
  const [pressed, setPressed] = useState<string>();
  const isIncomplete = useWatch({
    control,
    compute: ({ title, description }) => !title.trim() || !description.trim(),
  });
  const isUnpublished = (status ?? 'draft') === 'draft';

  const submit = (intent: 'publish' | 'save'): object => ({
    type: 'submit',
    value: intent,
    busy: isSubmitting && pressed === intent,
    disabled: isIncomplete || (isSubmitting && pressed !== intent),
    onClick: () => {
      setPressed(intent);
      // A field at fault must be on the screen.
      onPreview(false);
    },
  });

  return (
    <Flex
      position="sticky"
      bottom="0"
      zIndex="docked"
      align="center"
      justify="end"
      gap="2"
      wrap="wrap"
      py="3"
      borderTopWidth="1px"
      bg="bg"
    >
      <Button me="auto" disabled={isIncomplete} onClick={() => onPreview(!isPreviewing)}>
        {isPreviewing ? <Pencil /> : <Eye />}
        <Text as="span" srOnly={{ smDown: true }}>
          {t(isPreviewing ? 'preview.edit' : 'preview.show')}
        </Text>
      </Button>
      {isIncomplete && (
        <Text hideBelow="md" textStyle="detail" color="fg.muted">
          {t('create.needs')}
        </Text>
      )}
      <Button variant={isUnpublished ? 'outline' : 'solid'} {...submit('save')}>
        {t(isUnpublished ? 'create.saveDraft' : 'edit.save')}
      </Button>
      {isUnpublished && (
        <Button variant="solid" {...submit('publish')}>
          {t('create.publish')}
        </Button>
      )}
    </Flex>
  );
}
