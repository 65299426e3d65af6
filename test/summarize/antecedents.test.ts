import { loadBackend } from '../../src';
import { Vocabulary } from '../../src/nn/vocabulary';
import { dequantise, uploadWeights } from '../../src/nn/weights';
import { antecedentShapes, nameAntecedents } from '../../src/summarize/antecedents';
import { CopySource } from '../../src/summarize/copy-source';
import { printed } from '../../src/summarize/draft';
import { readSummarizerFiles } from '../../src/summarize/model';
import { tokenize } from '../../src/summarize/tokens';
import { draftOf } from '../../src/summarize/write';
import { ARTICLE, read } from './support';

test.each([
  ['She brought the ferry.', 'Helen Marsh brought the ferry.'],
  ['He has promised to pay.', 'David Okafor has promised to pay.'],
  ['Helen Marsh turned her ferry.', 'Helen Marsh turned her ferry.'],
])('where the network writes "%s", the third distribution leaves "%s"', async (written, expected) => {
  const [files, ops] = [await readSummarizerFiles(undefined, 'antecedent'), await loadBackend()];
  const { network: config } = files.manifest;
  const shapes = antecedentShapes(config);
  const network = { ops, config, weights: uploadWeights(ops, shapes, dequantise(shapes, files.network)) };
  const { article, coreference } = read(ARTICLE);
  const source = new CopySource(article, new Vocabulary(files.vocabulary));
  const ids = tokenize(written).map(({ word }) => source.idOf(word));
  expect(printed(nameAntecedents(network, source, ids, draftOf(source, ids), coreference), true)).toBe(expected);
});
