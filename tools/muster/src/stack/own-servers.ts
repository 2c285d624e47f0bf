import { report, UserError } from '../../bin/lib/terminal.js';
import { asText } from '../doctor/finding';
import { checkServers } from '../doctor/servers';
import type { Environment } from '../servers/server';

/** Stops the start at a fault that waiting will not mend, such as a wrong password. Muster waits out the others. */
export async function checkOwnServers(given: Environment): Promise<void> {
  const findings = await checkServers(['MONGODB_URL', 'NATS_URL', 'REDIS_URL', 'S3_URL'], given);
  const faults = findings.filter(({ level }) => level === 'fault');
  const account = faults.map(asText).join('\n');
  if (faults.some(({ mayPass }) => !mayPass))
    throw new UserError(`Muster cannot use these servers:\n${account}`);
  if (account) report(account);
}

/** Hiring goes on without mail, so this holds up no start. */
export async function reportMailFaults(given: Environment): Promise<void> {
  const findings = await checkServers(['SMTP_URL', 'IMAP_URL'], given);
  for (const finding of findings) if (finding.level === 'fault') report(asText(finding));
}
