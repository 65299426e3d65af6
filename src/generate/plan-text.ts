import { memoize, memoizeByIdentity } from '../memoize';
import { loadModel } from '../model/model';
import type { Description } from './description';
import { type Input, TextGenerator } from './generator';
import { checkOptions, type GeneratorOptions } from './options';

/** Loads a model, and returns a generator with caches of its own. */
export async function createGenerator(options: GeneratorOptions = {}): Promise<TextGenerator> {
  checkOptions(options);
  return new TextGenerator(await loadModel(options.model, options.backend), { ...options });
}

type Shared = { generator?: Promise<TextGenerator> };

let identities = 0;
const identityOf = memoizeByIdentity((_value: object) => ++identities);
const sharedFor = memoize((_key: string): Shared => ({}), 8);

/** Turns facts into English that states all of them and nothing else. Calls with the same model share a generator. */
export async function planText(input: Input, options?: GeneratorOptions): Promise<Description> {
  if (options !== undefined) checkOptions(options);
  const { model, backend, wordings, ...rest } = options ?? {};
  const shared = sharedFor(
    options
      ? `${model ?? ''}\n${typeof backend === 'object' ? identityOf(backend) : (backend ?? '')}\n${wordings ? identityOf(Object(wordings)) : ''}`
      : '\n\n',
  );
  shared.generator ??= createGenerator({ model, backend, wordings }).catch((error) => {
    shared.generator = undefined;
    throw error;
  });
  return (await shared.generator).generate(input, options && rest);
}
