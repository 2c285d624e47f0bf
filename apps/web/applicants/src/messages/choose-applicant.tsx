import { ApplicantField, type Subject } from '@muster/web/scheduling';
import { Button, Dialog, DialogActions, Stack } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';

interface ChooseApplicantProps {
  title: string;
  confirm: string;
  isBusy?: boolean;
  onChoose(applicantId: string): void;
  onClose(): void;
}

function Choice({ confirm, isBusy, onChoose }: ChooseApplicantProps): ReactNode {
  const [subject, setSubject] = useState<Subject>();
  return (
    <Stack gap="4">
      <ApplicantField subject={subject} onChange={setSubject} />
      <DialogActions>
        <Button
          variant="solid"
          disabled={!subject}
          busy={isBusy}
          onClick={() => subject && onChoose(subject.applicantId)}
        >
          {confirm}
        </Button>
      </DialogActions>
    </Stack>
  );
}

export function ChooseApplicant({ open, ...props }: ChooseApplicantProps & { open: boolean }): ReactNode {
  return (
    <Dialog open={open} onClose={props.onClose} title={props.title}>
      <Choice {...props} />
    </Dialog>
  );
}
