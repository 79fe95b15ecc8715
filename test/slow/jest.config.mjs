import everyday from '../../jest.config.mjs';

export default {
  ...everyday,
  rootDir: '../..',
  roots: ['test/slow'],
  testRegex: '\\.slow-spec\\.ts$',
};
