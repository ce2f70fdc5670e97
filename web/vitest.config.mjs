export default { test: { setupFiles: ["src/testing/setup.ts"], restoreMocks: true } };
