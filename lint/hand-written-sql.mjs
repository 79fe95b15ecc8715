// SQL by hand stands in `*.queries.ts`, as exported statements, where a test prepares every one.

const MESSAGE = 'Use find options, or write SQL as an exported statement of a *.queries.ts file.';

// A query builder takes SQL as text, and the compiler does not check its conditions.
const ANYWHERE = [
  'CallExpression[callee.property.name=/^(query|sql|getRepository|createQueryBuilder)$/]',
  'CallExpression[callee.name="Raw"]',
];
const STATEMENTS = 'CallExpression[callee.name=/^(sql|preparedSql)$/]';

// The test cannot call a function, so one that is exported may only make a piece of text.
const NO_TEXT = ':function:not([returnType.typeAnnotation.type="TSStringKeyword"])';
const EXPORTED_FUNCTIONS = [
  `ExportNamedDeclaration > ${NO_TEXT}`,
  `ExportNamedDeclaration > VariableDeclaration > VariableDeclarator > ${NO_TEXT}`,
];

function forbid(files, selectors) {
  const restrictions = selectors.map((selector) => ({ selector, message: MESSAGE }));
  return { files: [files], rules: { 'no-restricted-syntax': ['error', ...restrictions] } };
}

export const handWrittenSql = [
  forbid('src/{features,cli}/**', [...ANYWHERE, STATEMENTS]),
  forbid('src/features/**/*.queries.ts', [...ANYWHERE, ...EXPORTED_FUNCTIONS]),
];
