import type { Feature } from '@muster/server/service';
import { Audit, auditCollection } from './audit';
import { AuditController } from './audit.controller';

export const audit: Feature = {
  collections: [auditCollection],
  controllers: [AuditController],
  providers: [Audit],
};
