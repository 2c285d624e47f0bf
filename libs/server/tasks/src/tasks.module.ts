import { Global, Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { Claims } from './claims';
import { taskCollection } from './task';
import { TaskMetrics } from './task-metrics';
import { Tasks } from './tasks';
import { Workers } from './workers';

@Global()
@Module({
  imports: [MongooseModule.forFeature([taskCollection])],
  providers: [Claims, TaskMetrics, Tasks, Workers],
  exports: [Tasks],
})
export class TasksModule {}
