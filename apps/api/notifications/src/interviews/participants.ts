import { calls, type ApplicantRow, type Preferences } from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { Injectable } from '@nestjs/common';
import { nameOnOneLine, type Person } from '../mail/letter';
import type { Order } from '../outgoing/outgoing';

export interface Member extends Person {
  _id: string;
  preferences: Preferences['preferences'];
}

export interface People {
  companyName: string;
  applicant: ApplicantRow;
  /** Someone who has left the company hears no more of its candidates, and is not among these. */
  members: Member[];
  organizer?: Member;
}

export function fromOrganizer({ organizer }: People, draft: Order['draft']): Order['draft'] {
  if (!organizer) return draft;
  const { firstName, lastName, email } = organizer;
  return {
    ...draft,
    replyTo: { firstName, lastName, email },
    values: { ...draft.values, senderName: nameOnOneLine(organizer) },
  };
}

@Injectable()
export class Participants {
  constructor(private readonly rpc: Rpc) {}

  async in(
    { applicantId, organizerId }: { applicantId: string; organizerId: string },
    userIds: string[] = [],
  ): Promise<People | null> {
    const [current, company, ...found] = await Promise.all([
      this.rpc.ask(calls.applicants.findApplicant, { applicantId }),
      this.rpc.ask(calls.auth.currentCompany, {}),
      ...[...new Set([organizerId, ...userIds])].map((userId) =>
        this.rpc.ask(calls.auth.findMember, { userId }),
      ),
    ]);
    const applicant = current ?? (await this.rpc.ask(calls.applicants.findDeletedApplicant, { applicantId }));
    const members = found.filter((member) => member !== null);
    return (
      applicant && {
        companyName: company.name,
        applicant,
        members,
        organizer: members.find(({ _id }) => _id === organizerId),
      }
    );
  }
}
