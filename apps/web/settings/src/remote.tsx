import type { Remote } from '@muster/web/host';
import { ProfilePage } from './profile/profile-page';

export const remote: Remote = { sections: { profile: [{ index: true, element: <ProfilePage /> }] } };
