import { isBuiltInTemplate, needsInvitation } from '@muster/contracts/plain';
import { apiQuery, useQuery } from '@muster/web/api';
import {
  Badge,
  Box,
  chakra,
  Flex,
  IconButton,
  Menu,
  MenuItem,
  Notice,
  RemovableBadge,
  Select,
  Spinner,
  Stack,
  useFilePicker,
  useTemplateName,
} from '@muster/web/ui';
import { Braces, Heading, Paperclip } from 'lucide-react';
import { useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { useStrings } from '../strings';
import { useMoment } from '../use-moment';
import { NO_TEMPLATE } from './draft';
import { SendLater } from './send-later';
import type { Writing } from './use-writing';

const VARIABLES = ['firstName', 'applicantName', 'jobTitle', 'companyName', 'senderName'] as const;

/** Phones zoom in on a field whose text is smaller than 16 px. */
const FIELD = {
  display: 'block',
  w: 'full',
  px: '3',
  bg: 'transparent',
  fontSize: { base: 'md', md: 'sm' },
  outline: 'none!',
} as const;

function TemplateSelect({ writing: { draft, edit } }: { writing: Writing }): ReactNode {
  const t = useStrings();
  const nameOf = useTemplateName();
  const known = Object.keys(useQuery(apiQuery('GET /settings/emailTemplates')).data ?? {});
  const keys = [...new Set([...known, draft.template])]
    .filter((key) => key !== NO_TEMPLATE && !needsInvitation(key))
    .sort((one, other) => Number(isBuiltInTemplate(one)) - Number(isBuiltInTemplate(other)));
  return (
    <Select
      aria-label={t('write.template')}
      root={{ flex: '1 1 6rem', maxW: '11rem', mx: '1' }}
      options={[
        { value: NO_TEMPLATE, label: t('write.noTemplate') },
        ...keys.map((value) => ({ value, label: nameOf(value) })),
      ]}
      value={draft.template}
      onChange={({ target }) => edit({ template: target.value })}
    />
  );
}

/** The files that go with it, and its time. */
function Enclosures({ writing: { draft, edit, uploading } }: { writing: Writing }): ReactNode {
  const t = useStrings();
  const moment = useMoment();
  return (
    <Flex gap="1.5" wrap="wrap" px="3" pb="1" _empty={{ display: 'none' }}>
      {draft.sendAt && (
        <RemovableBadge removeLabel={t('later.remove')} onRemove={() => edit({ sendAt: undefined })}>
          {t('later.chosen', { when: moment(draft.sendAt) })}
        </RemovableBadge>
      )}
      {draft.attachments.map((file) => (
        <RemovableBadge
          key={file._id}
          removeLabel={t('write.remove', { name: file.fileName })}
          onRemove={() => edit({ attachments: draft.attachments.filter((other) => other !== file) })}
        >
          {file.fileName}
        </RemovableBadge>
      ))}
      {uploading.map(({ name }, index) => (
        <Badge key={index}>
          <Spinner size="xs" />
          {name}
        </Badge>
      ))}
    </Flex>
  );
}

interface DraftEditorProps {
  writing: Writing;
  /** The text grows to this many lines. Without it, it is a tall field. */
  mostRows?: number;
  onKeyDown?(event: KeyboardEvent): void;
  /** At the end of the row of tools. */
  children?: ReactNode;
}

export function DraftEditor({ writing, mostRows, onKeyDown, children }: DraftEditorProps): ReactNode {
  const t = useStrings();
  const { draft, edit, attach, problem } = writing;
  const text = useRef<HTMLTextAreaElement>(null);
  const [chooseFiles, fileField] = useFilePicker({ accept: '', multiple: true }, attach);
  const hasSubject = draft.subject !== undefined;

  useLayoutEffect(() => {
    if (!text.current || !mostRows) return;
    text.current.style.height = '0';
    text.current.style.height = `${text.current.scrollHeight}px`;
  }, [draft.content, mostRows]);

  function insert(variable: string): void {
    const field = text.current;
    if (!field) return;
    field.setRangeText(`{{${variable}}}`, field.selectionStart, field.selectionEnd, 'end');
    edit({ content: field.value });
    // After the menu has given the focus back to its button.
    requestAnimationFrame(() => requestAnimationFrame(() => field.focus()));
  }

  return (
    <Stack gap="2" minW="0">
      {problem && (
        <Notice tone="error" role="alert" whiteSpace="pre-line">
          {problem}
        </Notice>
      )}
      <Box
        borderWidth="1px"
        borderColor="border.emphasized"
        borderRadius="l2"
        bg="bg.panel"
        css={{
          '&:has(> :is(textarea, input):focus)': {
            outline: '2px solid {colors.accent.focusRing}',
            outlineOffset: '-1px',
          },
        }}
        onDragOver={(event) => event.dataTransfer.types.includes('Files') && event.preventDefault()}
        onDrop={(event) => {
          if (event.dataTransfer.files.length === 0) return;
          event.preventDefault();
          attach([...event.dataTransfer.files]);
        }}
      >
        {hasSubject && (
          <chakra.input
            {...FIELD}
            h="9"
            borderBottomWidth="1px"
            fontWeight="medium"
            dir="auto"
            maxLength={300}
            aria-label={t('write.subject')}
            placeholder={t('write.subject')}
            value={draft.subject}
            onChange={({ target }) => edit({ subject: target.value })}
          />
        )}
        <chakra.textarea
          {...FIELD}
          ref={text}
          rows={mostRows ? 1 : 10}
          my="2.5"
          minH="1lh"
          maxH={mostRows && `${mostRows}lh`}
          lineHeight="1.6"
          resize="none"
          dir="auto"
          aria-label={t('write.message')}
          placeholder={t(draft.template === NO_TEMPLATE ? 'write.placeholder' : 'write.addWords')}
          value={draft.content}
          onChange={({ target }) => edit({ content: target.value })}
          onKeyDown={onKeyDown}
        />
        <Enclosures writing={writing} />
        <Flex align="center" wrap="wrap" rowGap="1.5" p="1.5">
          {fileField}
          <IconButton label={t('write.attach')} onClick={chooseFiles}>
            <Paperclip />
          </IconButton>
          <IconButton
            label={t('write.ownSubject')}
            aria-pressed={hasSubject}
            _pressed={{ bg: 'bg.muted', color: 'fg' }}
            onClick={() => edit({ subject: hasSubject ? undefined : '' })}
          >
            <Heading />
          </IconButton>
          <Menu
            trigger={
              <IconButton label={t('write.variable')}>
                <Braces />
              </IconButton>
            }
          >
            {VARIABLES.map((name) => (
              <MenuItem key={name} icon={null} label={t(`variables.${name}`)} onSelect={() => insert(name)} />
            ))}
          </Menu>
          <SendLater onChoose={(sendAt) => edit({ sendAt })} />
          <TemplateSelect writing={writing} />
          <Flex gap="1" ms="auto">
            {children}
          </Flex>
        </Flex>
      </Box>
    </Stack>
  );
}
