import type { Tensor, TensorBackend } from './backend';

/** A network's parameters, by name. */
export type Weights = Readonly<Record<string, Tensor>>;

/** The shape of each parameter, by name. */
export type Shapes = Readonly<Record<string, readonly number[]>>;

/** A network's parameters on a back end. */
export interface Network {
  readonly ops: TensorBackend;
  readonly weights: Weights;
  /** Present only in training. */
  readonly dropout?: (x: Tensor) => Tensor;
}

export interface LstmState {
  readonly hidden: Tensor; // [batch, width]
  readonly cell: Tensor; // [batch, width]
}

/** Added to a score to rule it out. */
export const MASKED = -1e9;

export function denseShapes(name: string, inputs: number, outputs: number): Shapes {
  return { [`${name}.weight`]: [inputs, outputs], [`${name}.bias`]: [outputs] };
}

export function dense({ ops, weights }: Network, name: string, x: Tensor): Tensor {
  return ops.dense(x, weights[`${name}.weight`], weights[`${name}.bias`]);
}

export function drop(network: Network, x: Tensor): Tensor {
  return network.dropout ? network.dropout(x) : x;
}

export function zeros(ops: TensorBackend, rows: number, width: number): Tensor {
  return ops.tensor(new Float32Array(rows * width), [rows, width]);
}

/** A tensor's contents as plain numbers, which outlive its scope and need no freeing. */
export interface SavedTensor {
  readonly values: Float32Array;
  readonly shape: readonly number[];
}

export function save(ops: TensorBackend, x: Tensor): SavedTensor {
  return { values: ops.read(x).slice(), shape: x.shape };
}

export function restore(ops: TensorBackend, { values, shape }: SavedTensor): Tensor {
  return ops.tensor(values, shape);
}

export function lstmShapes(name: string, inputs: number, width: number): Shapes {
  return { ...denseShapes(`${name}.input`, inputs, 4 * width), [`${name}.recurrent`]: [width, 4 * width] };
}

/** Runs an LSTM over `[steps × batch, inputs]`, step by step. Returns `[steps × batch, width]` and the last state. */
export function lstm(
  network: Network,
  name: string,
  inputs: Tensor,
  steps: number,
  start?: LstmState,
): [Tensor, LstmState] {
  const { ops, weights } = network;
  const recurrent = weights[`${name}.recurrent`];
  const width = recurrent.shape[0];
  const batch = inputs.shape[0] / steps;
  const quarters = [width, width, width, width];
  const outputs: Tensor[] = [];
  let state = start;
  for (const input of ops.split(dense(network, `${name}.input`, inputs), new Array(steps).fill(batch), 0)) {
    const gates = state ? ops.add(input, ops.dense(state.hidden, recurrent)) : input;
    const [write, forget, show, update] = ops.split(gates, quarters, -1);
    const written = ops.multiply(ops.sigmoid(write), ops.tanh(update));
    const cell = state ? ops.add(ops.multiply(ops.sigmoid(forget), state.cell), written) : written;
    state = { hidden: ops.multiply(ops.sigmoid(show), ops.tanh(cell)), cell };
    outputs.push(state.hidden);
  }
  return [ops.concat(outputs, 0), state as LstmState];
}

/** `[rows × columns]` numbers, row by row. */
export function grid(rows: number, columns: number, at: (row: number, column: number) => number): number[] {
  const values = new Array<number>(rows * columns);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) values[row * columns + column] = at(row, column);
  }
  return values;
}

/** `[a × b, width]` as `[b × a, width]`. */
export function swapOuterAxes(ops: TensorBackend, x: Tensor, a: number, b: number): Tensor {
  return a === 1 || b === 1
    ? x
    : ops.gather(
        x,
        grid(b, a, (inner, outer) => outer * b + inner),
      );
}
