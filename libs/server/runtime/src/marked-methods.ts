import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';

export interface MarkedMethod<Mark, Argument> {
  mark: Mark;
  call(argument: Argument): Promise<void>;
}

/** Lets a decorator mark methods, and a runner find them on the instances that Nest has made. */
export class MethodMarks<Mark> {
  private readonly byPrototype = new Map<unknown, { key: string | symbol; mark: Mark }[]>();

  add(prototype: object, key: string | symbol, mark: Mark): void {
    this.byPrototype.set(prototype, [...(this.byPrototype.get(prototype) ?? []), { key, mark }]);
  }

  on<Argument>(instance: object): MarkedMethod<Mark, Argument>[] {
    return (this.byPrototype.get(Object.getPrototypeOf(instance)) ?? []).map(({ key, mark }) => ({
      mark,
      call: (Reflect.get(instance, key) as (argument: Argument) => Promise<void>).bind(instance),
    }));
  }
}

@Injectable()
export class MarkedMethods {
  constructor(private readonly discovery: DiscoveryService) {}

  find<Mark, Argument>(marks: MethodMarks<Mark>): MarkedMethod<Mark, Argument>[] {
    return [...this.discovery.getProviders(), ...this.discovery.getControllers()].flatMap(({ instance }) =>
      instance ? marks.on<Argument>(instance as object) : [],
    );
  }
}
