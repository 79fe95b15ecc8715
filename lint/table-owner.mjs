// A table belongs to the feature that holds its entity. This rule checks writes through TypeORM.
// Those in hand-written SQL are checked by test/server/queries.e2e-spec.ts.

const MANAGER_WRITES = [
  'insert',
  'update',
  'updateAll',
  'upsert',
  'save',
  'increment',
  'decrement',
  'delete',
  'deleteAll',
  'remove',
  'clear',
];
const BULK_WRITES = ['insertMany', 'updateMany', 'deleteSome'];

const featureOf = (path) => /features[\\/](\w+)[\\/]/.exec(path)?.[1];

export const tableOwner = {
  meta: {
    type: 'problem',
    messages: {
      foreign: 'Only {{owner}} writes {{entity}}. Call a function of that feature.',
      unknown: 'Name the entity that is written, so that its owner can be checked.',
    },
  },
  create(context) {
    const typeOf = (node) => context.sourceCode.parserServices.getTypeAtLocation(node);

    function checkWrite(target) {
      const entity = typeOf(target).getSymbol();
      const path = entity?.declarations?.[0].getSourceFile().fileName ?? '';
      if (!path.endsWith('.entity.ts')) {
        context.report({ node: target, messageId: 'unknown' });
      } else if (featureOf(path) !== featureOf(context.filename)) {
        const data = { owner: featureOf(path), entity: entity.name };
        context.report({ node: target, messageId: 'foreign', data });
      }
    }

    return {
      CallExpression({ callee, arguments: given }) {
        if (BULK_WRITES.includes(callee.name)) return checkWrite(given[1]);
        if (callee.type !== 'MemberExpression') return;

        const isWrite = MANAGER_WRITES.includes(callee.property.name);
        if (isWrite && typeOf(callee.object).getSymbol()?.name === 'EntityManager')
          checkWrite(given[0]);
      },
    };
  },
};
