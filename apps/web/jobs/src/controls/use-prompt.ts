import { useState } from 'react';

export interface Prompt<Subject, Reply> {
  /** It stays after the reply, for as long as the dialog takes to fade. */
  subject: Subject;
  isOpen: boolean;
  /** Nothing means "cancel". */
  reply(reply?: Reply): void;
}

/** Lets a step wait for what the user says in a dialog. */
export function usePrompt<Subject, Reply>(): [
  Prompt<Subject, Reply> | undefined,
  (subject: Subject) => Promise<Reply | undefined>,
] {
  const [prompt, setPrompt] = useState<Prompt<Subject, Reply>>();
  const ask = (subject: Subject): Promise<Reply | undefined> =>
    new Promise((resolve) => {
      const reply = (given?: Reply): void => {
        setPrompt({ subject, isOpen: false, reply });
        resolve(given);
      };
      setPrompt({ subject, isOpen: true, reply });
    });
  return [prompt, ask];
}
