// Importing node:process as a module copies its hundred properties, once for each file that does so.
export default globalThis.process;
export const { cwd, env } = globalThis.process;
