import {
  listParkedOf,
  replayParkedOf,
  type InputOf,
  type ReplyOf,
  type ServiceName,
} from '@muster/contracts';
import { Parking } from '@muster/server/events';
import { Answers } from '@muster/server/rpc';
import { Controller, type Type } from '@nestjs/common';

export function parkedControllerOf(service: ServiceName): Type {
  const [list, replay] = [listParkedOf(service), replayParkedOf(service)];

  @Controller()
  class ParkedController {
    constructor(private readonly parking: Parking) {}

    @Answers(list)
    list({ after }: InputOf<typeof list>): Promise<ReplyOf<typeof list>> {
      return this.parking.list(after);
    }

    @Answers(replay)
    async replay({ consumer, eventId }: InputOf<typeof replay>): Promise<ReplyOf<typeof replay>> {
      return { failure: await this.parking.replay(consumer, eventId) };
    }
  }
  return ParkedController;
}
