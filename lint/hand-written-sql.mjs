// SQL by hand stands in `*.queries.ts`, as exported statements, where a test prepares every one.

const IN_A_QUERY_FILE = 'Write SQL by hand as an exported statement of a *.queries.ts file.';
const BUILDER_TEXT = '/^(where|andWhere|orWhere|having|select|addSelect|orderBy|groupBy)$/';

const ANYWHERE = [
  'CallExpression[callee.property.name=/^(query|sql|getRepository)$/]',
  'CallExpression[callee.name="Raw"]',
  `CallExpression[callee.property.name=${BUILDER_TEXT}][arguments.0.type=/Literal$/]`,
];

function forbid(files, selectors) {
  const restrictions = selectors.map((selector) => ({ selector, message: IN_A_QUERY_FILE }));
  return { files, rules: { 'no-restricted-syntax': ['error', ...restrictions] } };
}

export const handWrittenSql = [
  forbid(
    ['src/{features,cli}/**'],
    [...ANYWHERE, 'CallExpression[callee.name=/^(sql|preparedSql)$/]'],
  ),
  // A function that takes a Db could hide a statement from the test.
  forbid(
    ['src/features/**/*.queries.ts'],
    [...ANYWHERE, ':function TSTypeReference[typeName.name=/^(Db|Database)$/]'],
  ),
];
