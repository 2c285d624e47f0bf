import type { Remote } from '@muster/web/host';
import { ApiKeysPage } from './api-keys/api-keys-page';
import { AuditPage } from './audit/audit-page';
import { AdminsOnly } from './common/admins-only';
import { CompanyPage } from './company/company-page';
import { ImportPage } from './importing/import-page';
import { ExportPage } from './export/export-page';
import { PlanPage } from './plan/plan-page';
import { PreferencesPage } from './preferences/preferences-page';
import { PrivacyPage } from './privacy/privacy-page';
import { ProfilePage } from './profile/profile-page';
import { RejectionsPage } from './rejections/rejections-page';
import { SettingsFrame } from './common/settings-frame';
import { SignInPage } from './sign-in/sign-in-page';
import { TeamPage } from './team/team-page';
import { TemplatesPage, TemplatesSection } from './templates/templates-page';
import { WebhooksPage } from './webhooks/webhooks-page';

const adminSections = [
  { path: 'company', element: <CompanyPage /> },
  { path: 'team', element: <TeamPage /> },
  { path: 'sign-in', element: <SignInPage /> },
  { path: 'api-keys', element: <ApiKeysPage /> },
  { path: 'rejections', element: <RejectionsPage /> },
  { path: 'privacy', element: <PrivacyPage /> },
  { path: 'webhooks', element: <WebhooksPage /> },
  { path: 'export', element: <ExportPage /> },
  { path: 'plan', element: <PlanPage /> },
  { path: 'audit', element: <AuditPage /> },
];

export const remote: Remote = {
  sections: {
    settings: [
      {
        element: <SettingsFrame />,
        children: [
          { index: true, element: <PreferencesPage /> },
          { path: 'templates', element: <TemplatesSection /> },
          { path: 'import', element: <ImportPage /> },
          { element: <AdminsOnly />, children: adminSections },
        ],
      },
    ],
    'email-templates': [{ index: true, element: <TemplatesPage /> }],
    profile: [{ index: true, element: <ProfilePage /> }],
  },
};
