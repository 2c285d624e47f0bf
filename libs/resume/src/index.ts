export { readResume, type ReadResume } from './read-resume';
export { UnreadableResume } from './unreadable';
