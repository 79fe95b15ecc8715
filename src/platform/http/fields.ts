import { applyDecorators, type Type as Class } from '@nestjs/common';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import { Transform, Type } from 'class-transformer';
import {
  isEmail,
  isISO8601,
  isObject,
  isTimeZone,
  ValidateBy,
  ValidateIf,
  ValidateNested,
} from 'class-validator';
import { PASSWORD_LENGTH } from '../config/settings';

export const NAME_LENGTH = 100;
const ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** A kind of value: its check, the words for what it must be, and its OpenAPI schema. */
export interface Kind {
  accepts(value: unknown): boolean;
  mustBe: string;
  /** Plainer words than `mustBe`, for a slip that a person can make on a form. */
  demand?: (value: unknown) => string | undefined;
  schema: ApiPropertyOptions;
  tidy?: (value: unknown) => unknown;
}

export function isId(value: unknown): value is string {
  return typeof value === 'string' && ID.test(value);
}

/** One line, as it would be printed: composed accents, and single spaces. */
export function tidyText(text: string): string {
  return text.normalize('NFC').replace(/\s+/g, ' ').trim();
}

export function text(maxLength: number = NAME_LENGTH): Kind {
  const isReadable = (line: string): boolean => /[^\s\p{Cf}]/u.test(line) && !/\p{Cc}/u.test(line);
  return {
    accepts: (value) => typeof value === 'string' && value.length <= maxLength && isReadable(value),
    mustBe: `text of 1 to ${maxLength} characters`,
    demand: (value) => (value === '' ? 'must be filled in' : undefined),
    schema: { type: String, minLength: 1, maxLength },
    tidy: (value) => (typeof value === 'string' ? tidyText(value) : value),
  };
}

/** Text that keeps its line breaks. */
export function lines(maxLength: number): Kind {
  const line = text(maxLength);
  return {
    ...line,
    accepts: (value) => typeof value === 'string' && line.accepts(value.replaceAll('\n', ' ')),
    tidy: (value) =>
      typeof value === 'string'
        ? value
            .split(/\r\n?|\n/)
            .map(tidyText)
            .join('\n')
            .trim()
        : value,
  };
}

/** Text that is taken exactly as it was sent. */
export function verbatim(minLength: number, maxLength: number): Kind {
  return {
    accepts: (value) =>
      typeof value === 'string' && value.length >= minLength && value.length <= maxLength,
    mustBe: `text of ${minLength} to ${maxLength} characters`,
    schema: { type: String, minLength, maxLength },
  };
}

export function matching(pattern: RegExp, mustBe: string): Kind {
  return {
    accepts: (value) => typeof value === 'string' && pattern.test(value),
    mustBe,
    schema: { type: String, pattern: pattern.source },
  };
}

export function whole(minimum: number, maximum: number): Kind {
  return {
    accepts: (value) =>
      Number.isInteger(value) && Number(value) >= minimum && Number(value) <= maximum,
    mustBe: `a whole number from ${minimum} to ${maximum}`,
    schema: { type: 'integer', minimum, maximum },
  };
}

export function oneOf(choices: readonly string[]): Kind {
  return {
    accepts: (value) => choices.some((choice) => choice === value),
    mustBe: `one of ${choices.join(', ')}`,
    schema: { type: String, enum: [...choices] },
  };
}

export function listOf(item: Kind, minItems: number, maxItems: number): Kind {
  const { tidy } = item;
  return {
    accepts: (value) =>
      Array.isArray(value) &&
      value.length >= minItems &&
      value.length <= maxItems &&
      value.every((each) => item.accepts(each)),
    mustBe: `a list of ${minItems} to ${maxItems} items, each ${item.mustBe}`,
    demand: (value) => {
      if (!Array.isArray(value)) return undefined;
      if (value.length < minItems) return `needs at least ${minItems}`;
      return value.length > maxItems ? `takes ${maxItems} at most` : `must each be ${item.mustBe}`;
    },
    schema: { type: 'array', items: plainSchema(item), minItems, maxItems },
    tidy: (value) => (tidy && Array.isArray(value) ? value.map(tidy) : value),
  };
}

/** A number or a flag that arrives as text, in a query string. */
export function inQuery(kind: Kind): Kind {
  const isLiteral = (value: unknown): value is string =>
    typeof value === 'string' && /^(true|false|0|[1-9]\d*)$/.test(value);
  return { ...kind, tidy: (value): unknown => (isLiteral(value) ? JSON.parse(value) : value) };
}

export const id: Kind = {
  accepts: isId,
  mustBe: 'an id',
  demand: (value) => (value ? undefined : 'must be chosen'),
  schema: { type: String },
};
export const reason = text(500);
export const token = verbatim(1, 200);
export const newPassword = verbatim(PASSWORD_LENGTH.min, PASSWORD_LENGTH.max);
export const password = verbatim(1, PASSWORD_LENGTH.max);

export const flag: Kind = {
  accepts: (value) => typeof value === 'boolean',
  mustBe: 'true or false',
  schema: { type: Boolean },
};

export const day: Kind = {
  accepts: (value) =>
    typeof value === 'string' &&
    /^(19|20|21)\d\d-\d\d-\d\d$/.test(value) &&
    isISO8601(value, { strict: true }),
  mustBe: 'a real date from 1900 to 2199, written as YYYY-MM-DD',
  schema: { type: String, format: 'date' },
};

export const timeOfDay = matching(/^([01]\d|2[0-3]):[0-5]\d$/, 'a time such as 19:30');

export const email: Kind = {
  accepts: (value) => isEmail(value),
  mustBe: 'an email address',
  schema: { type: String, format: 'email' },
  tidy: (value) => (typeof value === 'string' ? value.trim().toLowerCase() : value),
};

export const timeZone: Kind = {
  accepts: (value) => typeof value === 'string' && isTimeZone(value),
  mustBe: 'a time zone such as Asia/Bangkok',
  schema: { type: String, example: 'Asia/Bangkok' },
};

/** Declares a field of a request once, for both the validator and the OpenAPI document. */
export function Field(kind: Kind): PropertyDecorator {
  const { tidy } = kind;
  return applyDecorators(
    ApiProperty(kind.schema),
    check(kind),
    ...(tidy ? [Transform(({ value }) => tidy(value))] : []),
  );
}

export function Nested(type: Class): PropertyDecorator {
  return applyDecorators(
    check(anObject),
    ValidateNested(),
    Type(() => type),
  );
}

export function NestedList(type: Class, minItems: number, maxItems: number): PropertyDecorator {
  const list = listOf(anObject, minItems, maxItems);
  return applyDecorators(
    check(list),
    ValidateNested({ each: true }),
    Type(() => type),
  );
}

/** May be left out. Unlike class-validator's IsOptional, it does not let null through. */
export function Optional(): PropertyDecorator {
  return ValidateIf((_, value) => value !== undefined);
}

/** May be left out, or be null to clear it. */
export function Clearable(): PropertyDecorator {
  return ValidateIf((_, value) => value !== undefined && value !== null);
}

/** Must be given, and may be null. */
export function Nullable(): PropertyDecorator {
  return ValidateIf((_, value) => value !== null);
}

export const anObject: Kind = {
  accepts: (value) => isObject(value),
  mustBe: 'an object',
  schema: { type: Object },
};

function check(kind: Kind): PropertyDecorator {
  return ValidateBy({
    name: 'kind',
    validator: {
      validate: (value) => kind.accepts(value),
      defaultMessage: (field) => demandOf(kind, field?.value),
    },
  });
}

function demandOf(kind: Kind, value: unknown): string {
  if (value === undefined) return `is missing: it must be ${kind.mustBe}`;
  return kind.demand?.(value) ?? `must be ${kind.mustBe}`;
}

function plainSchema({ schema }: Kind): object {
  return { ...schema, type: schema.type === String ? 'string' : schema.type };
}
