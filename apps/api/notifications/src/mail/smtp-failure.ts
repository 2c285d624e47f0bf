export interface SmtpFailure {
  /** `server-down` covers faults of the settings too, which an operator can mend. */
  code: 'refused' | 'deferred' | 'server-down';
  detail: string;
}

export function smtpFailureOf(error: unknown): SmtpFailure {
  const {
    command,
    code,
    responseCode,
    response = '',
  } = error as Partial<Record<'command' | 'code' | 'response', string> & { responseCode: number }>;
  const detail = response.slice(0, 500);
  // Without an answer from the server, it is Nodemailer that found the address or the size impossible.
  if (!responseCode)
    return { code: code === 'EENVELOPE' || code === 'EMESSAGE' ? 'refused' : 'server-down', detail };
  // 421 closes the connection, and 530 asks for a sign-in: neither is about this mail.
  if ((command !== 'RCPT TO' && command !== 'DATA') || responseCode === 421 || responseCode === 530)
    return { code: 'server-down', detail };
  const isAboutRelaying = command === 'RCPT TO' && /relay/i.test(response);
  return { code: responseCode >= 500 && !isAboutRelaying ? 'refused' : 'deferred', detail };
}
