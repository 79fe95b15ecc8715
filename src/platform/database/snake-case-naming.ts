import { snakeCase } from 'es-toolkit';
import { DefaultNamingStrategy } from 'typeorm';

export class SnakeCaseNaming extends DefaultNamingStrategy {
  override columnName(property: string, customName: string | undefined): string {
    return customName ?? snakeCase(property);
  }
}
