import { readFile } from 'node:fs/promises';
import { ChoicesDto } from '../../features/files/import/choices.dto';
import { StartError } from '../../platform/config/start-error';
import { readJson } from '../../platform/http/read-json';
import { validated } from '../../platform/http/validation.pipe';

export interface ChoiceOptions {
  /** A file of JSON, as the API takes it. */
  choices?: string;
  column?: string[];
  same?: string[];
  new?: string[];
}

export async function choicesIn(options: ChoiceOptions): Promise<ChoicesDto> {
  const inFile = options.choices ? await readChoices(options.choices) : {};
  const columns = pairsIn('--column', options.column).map(([heading, meaning]) => ({
    heading,
    meaning,
  }));
  const same = pairsIn('--same', options.same).map(([name, sameAs]) => ({ name, sameAs }));
  const fresh = (options.new ?? []).map((name) => ({ name }));
  return validated(ChoicesDto, {
    ...inFile,
    columns: [...(inFile.columns ?? []), ...columns],
    names: [...(inFile.names ?? []), ...same, ...fresh],
  });
}

async function readChoices(path: string): Promise<Partial<ChoicesDto>> {
  const bytes = await readFile(path).catch(() => {
    throw new StartError(`There is no file ${path}.`);
  });
  return validated(ChoicesDto, readJson(bytes));
}

function pairsIn(option: string, values: string[] = []): [string, string][] {
  return values.map((value) => {
    const [, left, right] = /^(.+)=(.+)$/.exec(value) ?? [];
    if (!left || !right) throw new StartError(`${option} needs an = in "${value}".`);
    return [left.trim(), right.trim()];
  });
}
