import { parseTokens, printTokens } from '../../src';
import { withSharedVerb } from '../../src/realize/share-verb';

test.each([
  ['{0} was built in {1} and was built by {2}', '{0} was built in {1} by {2}'],
  ['{0} was built in {1} and was sold by {2}', undefined],
])('%s', (sentence, shorter) => {
  const tokens = withSharedVerb(parseTokens(sentence));
  expect(tokens && printTokens(tokens)).toBe(shorter);
});
