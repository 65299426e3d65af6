import type { Tensor } from './backend';
import { drop, grid, lstm, lstmShapes, type Network, type Shapes } from './layers';

/** Reads padded sequences. No position's result may depend on the padding. */
export interface Encoder {
  shapes(inputs: number, width: number, layers: number): Shapes;
  /** `[batch × tokens, inputs]` to `[batch × tokens, width]`. */
  encode(network: Network, inputs: Tensor, lengths: readonly number[], layers: number): Tensor;
}

/** The bidirectional LSTM of both papers. */
const bilstm: Encoder = {
  shapes: (inputs, width, layers) =>
    Object.assign(
      {},
      ...Array.from({ length: layers }, (_, layer) => ({
        ...lstmShapes(`encoder.${layer}.forward`, layer === 0 ? inputs : width, width / 2),
        ...lstmShapes(`encoder.${layer}.backward`, layer === 0 ? inputs : width, width / 2),
      })),
    ),

  encode(network, inputs, lengths, layers) {
    const { ops } = network;
    const batch = lengths.length;
    const tokens = inputs.shape[0] / batch;
    // Each row is reversed within its own length, so padding comes last in both directions and needs no mask.
    const directions = {
      forward: (_row: number, step: number): number => step,
      backward: (row: number, step: number): number => (step < lengths[row] ? lengths[row] - 1 - step : step),
    };
    let states = inputs;
    for (let layer = 0; layer < layers; layer++) {
      const below = layer === 0 ? states : drop(network, states);
      const halves = Object.entries(directions).map(([direction, position]) => {
        const byStep = ops.gather(
          below,
          grid(tokens, batch, (step, row) => row * tokens + position(row, step)),
        );
        const [outputs] = lstm(network, `encoder.${layer}.${direction}`, byStep, tokens);
        return ops.gather(
          outputs,
          grid(batch, tokens, (row, step) => position(row, step) * batch + row),
        );
      });
      states = ops.concat(halves, -1);
    }
    return states;
  },
};

/** The encoders that a pointer-generator's configuration can name. */
export const ENCODERS = { bilstm } as const;
