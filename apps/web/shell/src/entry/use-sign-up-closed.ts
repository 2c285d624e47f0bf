import { apiQuery, useQuery } from '@muster/web/api';

/** Sign-up counts as open until the server says otherwise. It has the last word in any case. */
export const useSignUpClosed = (): boolean =>
  useQuery(apiQuery('GET /auth/sign-up')).data?.data.open === false;
