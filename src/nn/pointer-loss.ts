import type * as Core from '@tensorflow/tfjs-core';
import type { Guide } from './beam-search';
import type { EngineBackend } from './engine-backend';
import { grid } from './layers';
import { END, follow, type PointerGenerator, type SequencePair, type Source, UNKNOWN } from './pointer-generator';

export function sequencePair(source: Source, guide: Pick<Guide, 'focus'>, target: readonly number[]): SequencePair {
  return {
    source,
    target,
    focus: Array.from({ length: target.length + 1 }, (_, step) => guide.focus(target.slice(0, step))),
  };
}

/** The mean of {@link sequenceLosses} for each id. */
export function pointerLoss(...args: Parameters<typeof sequenceLosses>): Core.Scalar {
  const [{ ops }, pairs] = args;
  const { tf } = ops as EngineBackend;
  return tf.div(
    tf.sum(sequenceLosses(...args)),
    pairs.reduce((sum, { target }) => sum + target.length + 1, 0),
  );
}

/** Each target's negative log likelihood, plus the weighted coverage loss (See et al., equation 13). */
export function sequenceLosses(
  network: PointerGenerator,
  pairs: readonly SequencePair[],
  coverageWeight = 0,
  [, prediction] = follow(network, pairs),
): Core.Tensor {
  const ops = network.ops as EngineBackend;
  const { tf } = ops;
  const { outputs } = network.config;
  const [batch, steps, tokens] = prediction.attention.shape;

  const matches = new Float32Array(batch * steps * tokens);
  const writable = new Float32Array(batch * steps);
  const counted = new Float32Array(batch * steps);
  const picks = grid(batch, steps, (row, step) => {
    const { source, target } = pairs[row];
    const index = row * steps + step;
    const id = target[step] ?? END;
    let copyable = false;
    for (let at = source.copies.indexOf(id); at >= 0; at = source.copies.indexOf(id, at + 1)) {
      matches[index * tokens + at] = 1;
      copyable = true;
    }
    counted[index] = Number(step <= target.length);
    writable[index] = Number(id < outputs || !copyable);
    return index * outputs + (id < outputs ? id : UNKNOWN);
  });
  const flat = (x: unknown): Core.Tensor => tf.reshape(x as Core.Tensor, [-1]);
  const attention = prediction.attention as Core.Tensor;
  const gate = flat(prediction.gate);
  const written = tf.mul(ops.gather(flat(prediction.vocabulary), picks), tf.tensor1d(writable));
  const copied = flat(tf.sum(tf.mul(attention, ops.tensor(matches, [batch, steps, tokens])), 2));
  let losses = tf.neg(tf.log(tf.add(tf.add(tf.mul(gate, written), tf.mul(tf.sub(1, gate), copied)), 1e-9)));
  if (coverageWeight > 0) {
    const coverage = tf.concat(prediction.coverages as Core.Tensor[], 1);
    losses = tf.add(losses, tf.mul(flat(tf.sum(tf.minimum(attention, coverage), 2)), coverageWeight));
  }
  return tf.sum(tf.reshape(tf.mul(losses, tf.tensor1d(counted)), [batch, steps]), 1);
}
