import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import compat from 'core-js-compat';
import { build } from 'vite';

const read = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');

const OLDEST = JSON.parse(read('oldest-browsers.json'));
const BUILT_INS = 'virtual:built-ins';

const UNWANTED = [
  // These put large or slow copies in place of what works.
  /^(es\.json\.(parse|stringify)|web\.immediate)$/,
  // These only share a name with what is used. A recent browser gets no polyfills, and may lack them too.
  /^(es\.(iterator|typed-array|promise\.try|regexp\.escape)|web\.url)/,
];

/** All the built-ins that the oldest browsers lack come to 70 kB, so only those named are taken. */
async function neededBuiltIns() {
  const { output } = await build({
    root: fileURLToPath(new URL('.', import.meta.url)),
    configFile: false,
    logLevel: 'silent',
    build: { write: false, rolldownOptions: { external: [BUILT_INS] } },
  });
  const code = output.map((chunk) => chunk.code ?? '').join('\n');
  const names = new Set(code.toLowerCase().match(/[a-z\d]+/g));
  const { list } = compat({ targets: OLDEST, modules: 'core-js/stable', exclude: UNWANTED });
  return list.filter((module) => names.has(nameIn(module)));
}

/** es.array.to-sorted gives "tosorted". */
function nameIn(module) {
  const path = module.replace(/\.(v2|constructor)$|-alternative$/, '');
  return path.split('.').at(-1).replaceAll('-', '');
}

/** Lightning CSS, which lowers the rest, leaves this unit as it is. */
const viewportFallback = {
  postcssPlugin: 'viewport-fallback',
  Once(sheet) {
    sheet.walkDecls((declaration) => {
      const value = declaration.value.replace(/(\d)[dsl]v([hw])\b/g, '$1v$2');
      if (value !== declaration.value) declaration.cloneBefore({ value });
    });
  },
};

/**
 * Makes the pages, with the libraries in them, run in the oldest browsers that are supported: it
 * lowers syntax and styles, adds the built-ins that they lack, and tells an older one so.
 */
export const oldBrowsers = {
  name: 'old-browsers',
  config: () => ({
    build: { target: Object.entries(OLDEST).map(([browser, version]) => browser + version) },
    define: { TIME_ZONES: JSON.stringify(Intl.supportedValuesOf('timeZone')) },
    css: { postcss: { plugins: [viewportFallback] } },
  }),
  resolveId: (id) => (id === BUILT_INS ? `\0${id}` : null),
  async load(id) {
    if (id !== `\0${BUILT_INS}`) return null;
    const modules = await neededBuiltIns();
    return modules.map((name) => `import 'core-js/modules/${name}.js';`).join('\n');
  },
  // A file of its own, since an old browser cannot read the bundle and inline script is forbidden.
  generateBundle: {
    order: 'post',
    handler(_options, { 'index.html': page }) {
      const asset = this.emitFile({
        type: 'asset',
        name: 'too-old.js',
        source: read('too-old.js'),
      });
      const script = `<script defer src="/${this.getFileName(asset)}"></script>`;
      page.source = page.source.replace('<script', `${script}\n    <script`);
    },
  },
};
