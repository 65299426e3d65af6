import type { Scalar, Tensor } from '@tensorflow/tfjs-core';
import type { EngineBackend } from '../nn/engine-backend';
import { grid, MASKED, type Network } from '../nn/layers';
import { pick, type Random } from '../random';
import type { Task } from './fit';

/** Outputs for one input, each with what it earns. */
export type Contest<Item> = readonly (readonly [item: Item, gain: number])[];

/** A task whose network can also be asked how likely it finds whole outputs. */
export interface RankableTask<Item> extends Task<Item> {
  /** One for each item, in order. The items of a group share their noise. */
  logLikelihoods(network: Network, groups: readonly (readonly Item[])[], random?: Random): Tensor;
}

/** Minimum risk training: raises the gain that the network expects among each contest's outputs. */
export function riskTask<Output, Item>(
  name: string,
  task: RankableTask<Item>,
  contests: readonly Contest<Output>[],
  itemsOf: (output: Output) => Item[],
): Task<Contest<Item>> {
  const loss = (network: Network, batch: readonly Contest<Item>[], random?: Random): Scalar => {
    const ops = network.ops as EngineBackend;
    const { tf } = ops;
    const shape = [batch.length, Math.max(...batch.map((contest) => contest.length))];
    const table = (cell: (row: number, at: number) => number, padding: number): number[] =>
      grid(shape[0], shape[1], (row, at) => (at < batch[row].length ? cell(row, at) : padding));
    const groups = batch.map((contest) => contest.map(([item]) => item));
    let next = 0;
    const likelihoods = ops.gather(
      task.logLikelihoods(network, groups, random),
      table(() => next++, 0),
    );
    const mask = tf.tensor(
      table(() => 0, MASKED),
      shape,
    );
    const gains = tf.tensor(
      table((row, at) => batch[row][at][1], 0),
      shape,
    );
    const chances = tf.softmax(tf.add(tf.reshape(likelihoods as Tensor, shape), mask));
    const risk = tf.div(tf.sum(tf.mul(chances, gains)), -batch.length);
    if (!random || task.train.length === 0) return risk as Scalar;
    // The ordinary loss keeps the network from drifting away from all of a contest's outputs.
    const ordinary = batch.map(() => pick(task.train, random));
    return tf.add(risk, task.loss(network, ordinary, random));
  };
  return {
    name,
    shapes: task.shapes,
    train: contests
      .map((contest) => contest.flatMap(([output, gain]) => itemsOf(output).map((item) => [item, gain] as const)))
      .filter((contest) => contest.some(([, gain]) => gain !== contest[0][1])),
    dev: [],
    lengthOf: ([[item]]) => task.lengthOf(item),
    loss,
  };
}
