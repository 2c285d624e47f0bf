import type { Feature } from '@muster/server/service';
import { employerCollection } from './employer';
import { EmployerController } from './employer.controller';
import { Employers } from './employers';

export const employer: Feature = {
  collections: [employerCollection],
  controllers: [EmployerController],
  providers: [Employers],
};
