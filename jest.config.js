export default {
  roots: ['test'],
  testMatch: ['**/*.test.ts'],
  // These need the network: `npm run test:bert` and `npm run test:package`.
  testPathIgnorePatterns: ['<rootDir>/test/real-model/', '<rootDir>/test/package/'],
  transform: {
    '\\.ts$': [
      'ts-jest',
      { tsconfig: { module: 'CommonJS', target: 'ES2025', esModuleInterop: true, isolatedModules: true } },
    ],
  },
  // `import.meta` does not exist in jest's CommonJS.
  moduleNameMapper: { '^\\.\\.?/(?:.*/)?home$': '<rootDir>/test/support/package-home.ts' },
  setupFiles: ['<rootDir>/test/support/seed.ts'],
  testTimeout: 60_000,
};
