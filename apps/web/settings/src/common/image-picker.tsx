import { ERRORS, LIMITS } from '@muster/contracts/plain';
import { ApiError, useMutation } from '@muster/web/api';
import { Button, Flex, Stack, Text, toast, useErrorMessage, useFilePicker } from '@muster/web/ui';
import { Upload } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useStrings } from '../strings';

interface ImagePickerProps {
  kind: 'avatar' | 'logo';
  hasImage: boolean;
  /** Null removes the image. */
  save(image: File | null): Promise<void>;
}

const { message: TOO_LARGE, status: TOO_LARGE_STATUS } = ERRORS.IMAGE_TOO_LARGE;

/** Uploads or removes an image at once, apart from any form around it. */
export function ImagePicker({ kind, hasImage, save }: ImagePickerProps): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();

  const uploadButton = useRef<HTMLButtonElement>(null);

  const change = useMutation({
    mutationFn: async (image: File | null) => {
      // The server would refuse it too, but only after the wait for the upload.
      if (image && image.size > LIMITS.imageBytes)
        throw new ApiError(TOO_LARGE, TOO_LARGE_STATUS, 'IMAGE_TOO_LARGE');
      await save(image);
      toast.success(t(image ? `image.${kind}.saved` : `image.${kind}.removed`));
      uploadButton.current?.focus();
    },
  });

  const [choose, field] = useFilePicker(
    { accept: 'image/png,image/jpeg,image/webp,image/gif' },
    ([image]) => image && change.mutate(image),
  );

  return (
    <Stack gap="1.5" minW="0">
      {field}
      <Flex gap="2" wrap="wrap">
        <Button ref={uploadButton} busy={change.isPending && change.variables !== null} onClick={choose}>
          <Upload />
          {t(`image.${kind}.upload`)}
        </Button>
        {hasImage && (
          <Button
            variant="ghost"
            busy={change.isPending && change.variables === null}
            onClick={() => change.mutate(null)}
          >
            {t(`image.${kind}.remove`)}
          </Button>
        )}
      </Flex>
      <Text fontSize="xs" color="fg.muted">
        {t('image.hint', { megabytes: LIMITS.imageBytes / 2 ** 20 })}
      </Text>
      {change.error && (
        <Text role="alert" fontSize="xs" fontWeight="medium" color="fg.error">
          {messageOf(change.error, t('image.failed'))}
        </Text>
      )}
    </Stack>
  );
}
