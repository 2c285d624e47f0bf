export {
  createCompany,
  register,
  savePreferences,
  setCompany,
  setUser,
  signIn,
  signOut,
  updateProfile,
} from './actions';
export { forgetSession, keepPageOnSessionEnd, loadSession, refreshSession, startSession } from './lifecycle';
export {
  useCanHire,
  useCompany,
  useIsAdmin,
  useManagesWorkflows,
  usePreferences,
  useRole,
  useSession,
  useUser,
  type Session,
} from './store';
export { userStorage } from './user-storage';
