import type { ArgumentMetadata, PipeTransform, Type } from '@nestjs/common';
import { plainToInstance } from 'class-transformer';
import { validateSync, type ValidationError } from 'class-validator';
import { fieldInWords } from './field-words';
import { refuseIfAny, type RequestFault } from './problem';
import { readJson, shapeFaults, unknownField } from './read-json';

/** Turns a body or a query string into its DTO, or refuses it with every fault. */
export class ValidationPipe implements PipeTransform {
  transform(input: unknown, { type, metatype }: ArgumentMetadata): unknown {
    if (!metatype) return input;
    if (type === 'body')
      return validated(metatype as Type<object>, readJson(input as Buffer | undefined));
    if (type === 'query') return validated(metatype as Type<object>, { ...(input as object) });
    return input;
  }
}

export function validated<Dto extends object>(type: Type<Dto>, plain: object): Dto {
  refuseIfAny(shapeFaults(plain));
  const dto = plainToInstance(type, plain);
  const errors = validateSync(dto, { whitelist: true, forbidNonWhitelisted: true });
  refuseIfAny(errors.flatMap((error) => faultsOf(error, [])));
  return dto;
}

function faultsOf(error: ValidationError, parent: string[]): RequestFault[] {
  const path = [...parent, error.property];
  if (error.constraints?.whitelistValidation) return [unknownField(path)];
  const demand = error.constraints?.kind;
  if (!demand) return (error.children ?? []).flatMap((child) => faultsOf(child, path));
  const code = error.value === undefined ? 'field-missing' : 'field-invalid';
  return [{ path, code, detail: `"${fieldInWords(error.property)}" ${demand}.`, demand }];
}
