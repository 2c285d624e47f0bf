import { calls, type Language, type Preferences } from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { Injectable } from '@nestjs/common';
import type { Person } from '../mail/letter';

export interface Member extends Person {
  _id: string;
  preferences: Preferences['preferences'];
}

export interface People {
  companyName: string;
  candidate: Person;
  /** The one that the candidate applied in. */
  language: Language;
  /** Someone who has left the company hears no more of its candidates, and is not among these. */
  members: Member[];
  organizer?: Member;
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
        candidate: applicant.personalInfo,
        language: applicant.language,
        members,
        organizer: members.find(({ _id }) => _id === organizerId),
      }
    );
  }
}
