import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { packageHome } from './home';

/** Set by the build, which copies the wasm kernels into the package. */
declare const KERNELS_ARE_COPIED: boolean | undefined;

/**
 * Reads a file that ships in the package, by its path from the package's root.
 *
 * This is the version for Node. A bundler is given another, which imports each file as a module: see `tsup.config.ts`.
 */
export async function readAsset(path: string): Promise<Uint8Array> {
  if (typeof KERNELS_ARE_COPIED === 'undefined' && path === 'dist/kernels.wasm') return readFileSync(kernelsSource());
  return readFileSync(new URL(path, packageHome()));
}

/** Where a checkout has the kernels. */
export function kernelsSource(): string {
  const { resolve } = createRequire(new URL('package.json', packageHome()));
  return resolve('@tensorflow/tfjs-backend-wasm/wasm-out/tfjs-backend-wasm-simd.wasm');
}
