export {
  createCompany,
  loadSession,
  register,
  signIn,
  signOut,
  startSession,
  updateProfile,
} from './actions';
export { useCompany, useSession, useUser, type Session } from './store';
