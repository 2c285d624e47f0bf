import type { Job } from '@muster/contracts';
import { Button, Flex, Spinner, Text } from '@muster/web/ui';
import { Eye, Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import type { SetUp } from '../marketplace/use-set-up';
import { useStrings } from '../strings';
import type { JobValues } from './job-values';

interface ActionBarProps {
  /** Nothing for a new job. */
  status?: Job['status'];
  setUp: SetUp;
  isPreviewing: boolean;
  onPreview(wanted: boolean): void;
}

/** A submit button's value is `marketplace`, `publish` or `save`. */
export function ActionBar({ status, setUp, isPreviewing, onPreview }: ActionBarProps): ReactNode {
  const t = useStrings();
  const { control } = useFormContext<JobValues>();
  const { isSubmitting } = useFormState({ control });
  const [pressed, setPressed] = useState<string>();
  const isIncomplete = useWatch({
    control,
    compute: ({ title, description }) => !title.trim() || !description.trim(),
  });
  const isUnpublished = (status ?? 'draft') === 'draft';

  const submit = (intent: 'marketplace' | 'publish' | 'save'): object => ({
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
      {setUp.isRunning && (
        <Flex
          role="status"
          order={{ smDown: -1 }}
          w={{ smDown: 'full' }}
          align="center"
          gap="2"
          textStyle="detail"
          color="fg.muted"
        >
          <Spinner size="xs" />
          {t('create.settingUp')}
        </Flex>
      )}
      {isIncomplete && !setUp.isRunning && (
        <Text hideBelow="md" textStyle="detail" color="fg.muted">
          {t('create.needs')}
        </Text>
      )}
      <Button variant={isUnpublished ? 'outline' : 'solid'} {...submit('save')}>
        {t(isUnpublished ? 'create.saveDraft' : 'edit.save')}
      </Button>
      {isUnpublished && (
        <Button variant={setUp.isReady ? 'outline' : 'solid'} {...submit('publish')}>
          {t('create.publish')}
        </Button>
      )}
      {setUp.isReady && (
        <Button variant="solid" w={{ smDown: 'full' }} {...submit('marketplace')}>
          {t('create.withMarketplace')}
        </Button>
      )}
    </Flex>
  );
}
