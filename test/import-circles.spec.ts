import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchPath } from './support/storage';

const PROJECT = join(__dirname, '..');

function check(cwd) {
  const script = join(PROJECT, 'scripts/check-imports.mjs');
  const { status, stderr } = spawnSync(process.execPath, [script], { cwd, encoding: 'utf8' });
  return { status, stderr };
}

it('finds no circle of imports in the project', () => {
  expect(check(PROJECT)).toEqual({ status: 0, stderr: '' });
});

it('names a circle of types between files, and one that only the folders make', () => {
  const project = scratchPath();
  const files = {
    'migrations/a.ts': "import type { B } from './b';",
    'migrations/b.ts': "export * from './a';",
    'src/main.ts': '',
    'web/src/pads/pad.tsx': "import '../ui/button';",
    'web/src/pads/card.ts': '',
    'web/src/ui/button.tsx': '',
    'web/src/ui/dialog.tsx': "await import('../pads/card.js');",
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(project, name)), { recursive: true });
    writeFileSync(join(project, name), text);
  }
  const { status, stderr } = check(project);
  expect(status).toBe(1);
  expect(stderr.trim().split(/\s*\n\s*/)).toEqual([
    'A circle between files:',
    'migrations/a.ts imports migrations/b.ts',
    'migrations/b.ts imports migrations/a.ts',
    'A circle between the folders of web/src:',
    'web/src/pads/pad.tsx imports web/src/ui/button.tsx',
    'web/src/ui/dialog.tsx imports web/src/pads/card.ts',
  ]);
});
