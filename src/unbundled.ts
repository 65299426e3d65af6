/** Imports a module that bundlers must leave alone: an optional peer, or a part of Node. */
export async function importUnbundled<T>(name: string): Promise<T> {
  const module = await import(/* webpackIgnore: true */ /* @vite-ignore */ name);
  return module.default ?? module;
}
