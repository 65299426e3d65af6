import base from '../../jest.config.js';

export default {
  ...base,
  rootDir: '../..',
  roots: ['test/package'],
  testPathIgnorePatterns: ['/fixtures/'],
  modulePathIgnorePatterns: ['/fixtures/'],
  globalSetup: '<rootDir>/test/package/setup.ts',
  globalTeardown: '<rootDir>/test/package/teardown.ts',
  testTimeout: 300_000,
};
