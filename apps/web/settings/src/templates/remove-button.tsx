import type { EmailTemplate } from '@muster/contracts';
import type { Language } from '@muster/contracts/plain';
import { api, refreshAfter } from '@muster/web/api';
import { Button, ConfirmDialog, toast } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useStrings } from './strings';

interface Props {
  templateKey: string;
  /** None, for one that is not saved yet. */
  template?: EmailTemplate;
  language: Language;
  onRemoved(): void;
}

/** Deletes a company's own template, and takes a built-in one back to its default. */
export function RemoveButton({ templateKey: key, template, language, onRemoved }: Props): ReactNode {
  const t = useStrings();
  const [open, setOpen] = useState(false);
  const kind = template?.isBuiltIn ? 'reset' : 'delete';
  const isOfLanguage = template?.isBuiltIn && template.ownLanguages.includes(language);

  async function remove(): Promise<void> {
    await api('DELETE /settings/emailTemplates/:key', {
      params: { key },
      query: isOfLanguage ? { language } : {},
    });
    refreshAfter('message.template-saved');
    toast.success(t(`${kind}.done`));
    onRemoved();
  }

  return (
    <>
      <Button
        variant="ghost"
        aria-haspopup="dialog"
        disabled={template?.isEdited === false}
        onClick={() => (template ? setOpen(true) : toast.error(t('delete.unsaved')))}
      >
        {t(`${kind}.action`)}
      </Button>
      <ConfirmDialog
        open={open}
        title={t(`${kind}.action`)}
        description={t(isOfLanguage ? 'reset.questionOfLanguage' : `${kind}.question`)}
        action={t(`${kind}.action`)}
        failure={t('delete.failed')}
        onConfirm={remove}
        onClose={() => setOpen(false)}
      />
    </>
  );
}
