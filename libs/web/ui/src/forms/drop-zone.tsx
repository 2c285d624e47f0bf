import { chakra, Spinner } from '@chakra-ui/react';
import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';

const FOCUS_RING = {
  '&:has(:focus-visible)': { outline: '2px solid', outlineColor: 'accent.focusRing', outlineOffset: '2px' },
};

/** Covering the box, the field itself takes what is dropped there. */
const COVERING = { position: 'absolute', inset: '0', w: 'full', opacity: '0', cursor: 'inherit' } as const;

interface DropZoneProps {
  label: string;
  hint: string;
  accept?: string;
  multiple?: boolean;
  busy?: boolean;
  /** Leaves room for the files that are chosen. */
  compact?: boolean;
  /** Drops go to a listener of the page, which unlike a field can open folders. */
  pageTakesDrops?: boolean;
  onFiles(files: File[]): void;
}

export function DropZone({
  label,
  hint,
  busy,
  compact,
  pageTakesDrops,
  onFiles,
  ...field
}: DropZoneProps): ReactNode {
  return (
    <chakra.label
      position="relative"
      display="flex"
      flexDirection="column"
      alignItems="center"
      gap="1"
      px="4"
      py={compact ? '3' : '8'}
      borderWidth="1px"
      borderStyle="dashed"
      borderColor="border.emphasized"
      borderRadius="l2"
      bg="bg.subtle"
      textAlign="center"
      textStyle="detail"
      cursor="pointer"
      _hover={{ borderColor: 'accent.solid' }}
      css={FOCUS_RING}
    >
      {busy ? <Spinner size="sm" /> : <Upload />}
      <chakra.span fontWeight="medium" aria-live="polite" overflowWrap="anywhere">
        {label}
      </chakra.span>
      <chakra.span color="fg.muted" fontSize="xs" textWrap="balance">
        {hint}
      </chakra.span>
      <chakra.input
        type="file"
        {...field}
        {...(pageTakesDrops ? { srOnly: true } : COVERING)}
        onChange={({ target }) => {
          if (!busy) onFiles([...(target.files ?? [])]);
          // Or the same file could not be chosen again.
          target.value = '';
        }}
      />
    </chakra.label>
  );
}
