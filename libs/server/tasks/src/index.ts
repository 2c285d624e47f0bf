export { scheduleInMigration } from './migration';
export { Performs, taskCollection, type Task, type TaskKind, type TaskRecord } from './task';
export { Tasks } from './tasks';
export { TasksModule } from './tasks.module';
