import type { EmailTemplate } from '@muster/contracts';
import { BUILT_IN_TEMPLATES, isBuiltInTemplate, LANGUAGES, type Language } from '@muster/contracts/plain';
import { apiQuery, useQuery } from '@muster/web/api';
import { currentLanguage, LANGUAGE_NAMES } from '@muster/web/i18n';
import { useCanHire, useRole } from '@muster/web/session';
import {
  Badge,
  Box,
  Button,
  ConfirmDialog,
  Flex,
  Loaded,
  Notice,
  oneOf,
  Page,
  SelectField,
  Stack,
  Text,
  useTemplateName,
  useUnsavedGuard,
  useUrlState,
} from '@muster/web/ui';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PreviewTab } from './preview-tab';
import { RemoveButton } from './remove-button';
import { useStrings } from './strings';
import { TemplateForm } from './template-form';
import { valuesOf } from './values';

const WORKING_NAME = 'new_template';

type Place = Partial<Record<'template' | 'language' | 'new' | 'tab', string>>;

interface Props {
  templates: Map<string, EmailTemplate>;
  language: Language;
  reload(): Promise<unknown>;
}

function Templates({ templates, language, reload }: Props): ReactNode {
  const t = useStrings();
  const nameOf = useTemplateName();
  const mayEdit = useRole() !== 'hiring_manager';
  const [params, setParams] = useUrlState();
  const [isDirty, setDirty] = useState(false);
  const [wanted, setWanted] = useState<Place>();
  const [resets, setResets] = useState(0);
  useUnsavedGuard(isDirty);

  const isNew = mayEdit && params.has('new');
  const key = isNew
    ? WORKING_NAME
    : (oneOf([...templates.keys()], params.get('template')) ?? BUILT_IN_TEMPLATES[0]);
  const template = isNew ? undefined : templates.get(key);
  const go = (place: Place): void => (isDirty ? setWanted(place) : setParams(place));

  async function showSaved(savedKey: string): Promise<void> {
    await reload();
    if (isNew) setParams({ new: undefined, template: savedKey }, { replace: true });
  }

  return (
    <Stack gap="3">
      <Flex align="end" wrap="wrap" gap="2">
        <Box flex="3 1 14rem">
          <SelectField
            label={t('template')}
            options={[
              ...(isNew ? [{ value: '', label: t('new') }] : []),
              ...[...templates.keys()].map((value) => ({ value, label: nameOf(value) })),
            ]}
            value={isNew ? '' : key}
            onChange={({ target }) => go({ template: target.value, new: undefined })}
          />
        </Box>
        <Box flex="1 1 9rem">
          <SelectField
            label={t('language')}
            options={LANGUAGES.map((value) => ({
              value,
              label: template?.ownLanguages.includes(value)
                ? t('ownLanguage', { name: LANGUAGE_NAMES[value] })
                : LANGUAGE_NAMES[value],
            }))}
            value={language}
            onChange={({ target }) => go({ language: target.value })}
          />
        </Box>
        {mayEdit && (
          <Button h="9" onClick={() => isNew || go({ new: '1', template: undefined, tab: undefined })}>
            <Plus />
            {t('new')}
          </Button>
        )}
      </Flex>
      <Flex align="center" wrap="wrap" columnGap="2.5" rowGap="1">
        {template?.isBuiltIn && (
          <Badge tone={template.isEdited ? 'info' : 'neutral'}>
            {t(template.isEdited ? 'edited' : 'default')}
          </Badge>
        )}
        <Text flex="1 1 16rem" textStyle="detail" color="fg.muted">
          {t(template && isBuiltInTemplate(key) ? `occasions.${key}` : 'occasions.own')}
        </Text>
        {mayEdit && (
          <RemoveButton
            templateKey={key}
            {...{ template, language }}
            onRemoved={() => setResets(resets + 1)}
          />
        )}
      </Flex>
      {mayEdit ? (
        <TemplateForm
          key={JSON.stringify([isNew, key, language, resets])}
          templateKey={key}
          {...{ template, language }}
          takenNames={[...templates.keys()].flatMap((one) => [one, nameOf(one)])}
          onDirty={setDirty}
          onSaved={showSaved}
        />
      ) : (
        template && <PreviewTab values={valuesOf(key, template)} language={language} />
      )}
      <ConfirmDialog
        open={wanted !== undefined}
        title={t('discard.title')}
        description={t('discard.question')}
        action={t('discard.action')}
        failure={t('fetchFailed')}
        onConfirm={async () => setParams(wanted ?? {})}
        onClose={() => setWanted(undefined)}
      />
    </Stack>
  );
}

export function TemplatesSection(): ReactNode {
  const t = useStrings();
  const [params] = useUrlState();
  const language = oneOf(LANGUAGES, params.get('language')) ?? currentLanguage();
  const canHire = useCanHire();
  const templates = useQuery({
    ...apiQuery('GET /settings/emailTemplates', { query: { language } }),
    enabled: canHire,
  });
  if (!canHire) return <Notice tone="info">{t('forbidden')}</Notice>;
  return (
    <Loaded query={templates} failure={t('fetchFailed')}>
      {(all) => (
        <Templates templates={new Map(Object.entries(all))} language={language} reload={templates.refetch} />
      )}
    </Loaded>
  );
}

export function TemplatesPage(): ReactNode {
  const t = useStrings();
  return (
    <Page narrow title={t('title')}>
      <TemplatesSection />
    </Page>
  );
}
