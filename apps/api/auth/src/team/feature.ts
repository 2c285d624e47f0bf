import type { Feature } from '@muster/server/service';
import { invitationCollection } from './invitation';
import { InvitationsController } from './invitations.controller';
import { JoiningController } from './joining.controller';
import { MembersController } from './members.controller';

export const team: Feature = {
  collections: [invitationCollection],
  controllers: [MembersController, InvitationsController, JoiningController],
};
