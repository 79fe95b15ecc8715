import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const read = (path) => readFileSync(join(__dirname, '../..', path), 'utf8');

it('admits just the versions of Node.js that TypeORM does', () => {
  const enginesOf = (path) => JSON.parse(read(path)).engines;
  expect(enginesOf('package.json')).toEqual(enginesOf('node_modules/typeorm/package.json'));
});

it('documents only npm scripts that exist, and none with the "--" that PowerShell drops', () => {
  const inFolder = (folder) =>
    readdirSync(join(__dirname, '../..', folder), { recursive: true })
      .filter((name) => /\.(md|tsx)$/.test(name))
      .map((name) => join(folder, name));
  const text = ['README.md', ...inFolder('docs'), ...inFolder('web/src')].map(read).join('\n');
  expect(text.match(/npm [\w: ]+ -- .*/g)).toBeNull();
  const named = [...text.matchAll(/npm run ([\w:-]+)/g)].map(([, script]) => script);
  expect(named).toContain('lan');
  expect(Object.keys(JSON.parse(read('package.json')).scripts)).toEqual(
    expect.arrayContaining(named),
  );
});
