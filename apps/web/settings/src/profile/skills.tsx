import { Button, chakra, Dialog, DialogActions, Flex, Form, RemovableBadge, TextField } from '@muster/web/ui';
import { Plus } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useStrings } from '../strings';

const MOST_SKILLS = 200;

interface SkillsProps {
  skills: string[];
  onChange(skills: string[]): void;
}

export function SkillsField({ skills, onChange }: SkillsProps): ReactNode {
  const t = useStrings();
  const [isAdding, setAdding] = useState(false);
  const close = (): void => setAdding(false);
  const addButton = useRef<HTMLButtonElement>(null);

  function removeAt(index: number): void {
    onChange(skills.toSpliced(index, 1));
    addButton.current?.focus();
  }

  return (
    <chakra.fieldset minW="0">
      <chakra.legend mb="1.5" textStyle="detail" fontWeight="medium">
        {t('profile.fields.skills')}
      </chakra.legend>
      <Flex align="center" gap="1.5" wrap="wrap">
        {skills.map((skill, index) => (
          <RemovableBadge
            key={index}
            removeLabel={t('skills.remove', { skill })}
            onRemove={() => removeAt(index)}
          >
            {skill}
          </RemovableBadge>
        ))}
        <Button ref={addButton} disabled={skills.length >= MOST_SKILLS} onClick={() => setAdding(true)}>
          <Plus />
          {t('skills.open')}
        </Button>
      </Flex>
      <Dialog open={isAdding} onClose={close} title={t('skills.title')} description={t('skills.description')}>
        <SkillForm {...{ skills, onChange }} onClose={close} />
      </Dialog>
    </chakra.fieldset>
  );
}

function SkillForm({ skills, onChange, onClose }: SkillsProps & { onClose(): void }): ReactNode {
  const t = useStrings();
  const form = useForm({ defaultValues: { skill: '' } });
  const isNew = (text: string): true | string =>
    skills.every((known) => known.toLowerCase() !== text.trim().toLowerCase()) || t('skills.duplicate');

  async function add({ skill }: { skill: string }): Promise<void> {
    if (skill.trim()) onChange([...skills, skill.trim()]);
    onClose();
  }

  return (
    <Form form={form} onSubmit={add} failure={t('profile.failed')}>
      <TextField
        label={t('skills.label')}
        autoComplete="off"
        maxLength={100}
        error={form.formState.errors.skill}
        {...form.register('skill', { validate: isNew })}
      />
      <DialogActions>
        <Button type="submit" variant="solid">
          {t('skills.add')}
        </Button>
      </DialogActions>
    </Form>
  );
}
