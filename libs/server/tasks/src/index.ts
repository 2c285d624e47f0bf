export { scheduleInMigration } from './migration';
export { Performs, type Task, type TaskKind } from './task';
export { Tasks } from './tasks';
export { TasksModule } from './tasks.module';
