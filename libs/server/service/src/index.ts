export { runService, type Feature } from './run-service';
