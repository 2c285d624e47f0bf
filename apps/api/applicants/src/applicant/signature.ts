import { calls, fullName, type Signature } from '@muster/contracts';
import type { Rpc } from '@muster/server/rpc';

/** With the name, which must outlast the member's place in the company. Undefined for someone who has left. */
export async function findSignature(rpc: Rpc, userId: string | null): Promise<Signature | undefined> {
  const member = userId && (await rpc.ask(calls.auth.findMember, { userId }));
  return member ? { userId, name: fullName(member) } : undefined;
}
