// A Jest transformer: a test that imports a file of the server gets its build in dist/, loaded once.
import { join, relative } from 'node:path';

export default {
  process(_source, path, { config: { rootDir } }) {
    const built = join(rootDir, 'dist', relative(rootDir, path)).replace(/\.ts$/, '.js');
    return { code: `module.exports = requireOnce(${JSON.stringify(built)});` };
  },
};
