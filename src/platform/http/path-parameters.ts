import { Param } from '@nestjs/common';
import { camelCase } from 'es-toolkit';
import { isId } from './fields';
import { Problem } from './problem';

/** The path's `:thingId`. One that is not even an id names nothing, and so is 404. */
export function IdParam(thing: string): ParameterDecorator {
  return Param(`${camelCase(thing)}Id`, {
    transform(value: string): string {
      if (!isId(value)) throw Problem.notFound(thing);
      return value;
    },
  });
}

/** A path parameter that counts from 1. */
export function NumberParam(name: string, most: number): ParameterDecorator {
  return Param(name, { transform: (value: string) => readNumber(value, name, most) });
}

export function readNumber(value: string | undefined, name: string, most: number): number {
  if (!/^[1-9]\d*$/.test(value ?? '') || Number(value) > most) throw Problem.notFound(name);
  return Number(value);
}
