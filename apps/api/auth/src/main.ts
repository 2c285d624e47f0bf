import { runService } from '@muster/server/service';
import { AccountsController } from './accounts/accounts.controller';
import { userCollection } from './accounts/user';
import { CompaniesController } from './companies/companies.controller';
import { companiesCollection } from './companies/company';
import { sessionCollection } from './sessions/session';
import { Sessions } from './sessions/sessions';
import { SessionsController } from './sessions/sessions.controller';

runService({
  name: 'auth',
  collections: [userCollection, sessionCollection, companiesCollection],
  migrations: [],
  controllers: [AccountsController, SessionsController, CompaniesController],
  providers: [Sessions],
});
