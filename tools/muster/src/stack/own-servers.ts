import { report, UserError } from '../../bin/lib/terminal.js';
import { asText } from '../doctor/finding';
import { checkServer } from '../doctor/servers';
import type { Environment } from '../servers/server';

const NEEDED = ['MONGODB_URL', 'NATS_URL', 'REDIS_URL', 'S3_URL'] as const;

/** Stops the start at a fault that waiting will not mend, such as a wrong password. Muster waits out the others. */
export async function checkOwnServers(given: Environment): Promise<void> {
  const findings = await Promise.all(NEEDED.map((setting) => checkServer(setting, given)));
  const faults = findings.flat().filter(({ level }) => level === 'fault');
  const account = faults.map(asText).join('\n');
  if (faults.some(({ mayPass }) => !mayPass))
    throw new UserError(`Muster cannot use these servers:\n${account}`);
  if (account) report(account);
}

/** Hiring goes on without mail, so this holds up no start. */
export async function reportMailFaults(given: Environment): Promise<void> {
  const findings = await Promise.all([checkServer('SMTP_URL', given), checkServer('IMAP_URL', given)]);
  for (const finding of findings.flat()) if (finding.level === 'fault') report(asText(finding));
}
