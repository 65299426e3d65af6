import type { Drawing } from './worker';

export const NODE_HEIGHT = 28;

/** A node's place in the drawing. An edge that would close a cycle ends at a repeat of its node. */
interface Tree {
  readonly node: number;
  readonly isRepeat: boolean;
  /** The edge that reaches it. */
  readonly edge?: number;
  readonly depth: number;
  readonly children: Tree[];
}

/** A node's left edge, its middle height, and its width. */
export interface Box {
  readonly tree: Tree;
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

/** An edge's line and label. The line runs from subject to object, unless it is reversed. */
export interface Route {
  readonly path: string;
  readonly isReversed: boolean;
  readonly label: { readonly x: number; readonly y: number };
}

export interface Layout {
  readonly boxes: readonly Box[];
  /** One for each edge. */
  readonly routes: readonly Route[];
  readonly width: number;
  readonly height: number;
}

/** Every place, breadth first from the nodes that are the subject of most facts. */
function unfold({ nodes, edges }: Drawing): Tree[] {
  const told = (node: number): number => edges.filter(({ subject }) => subject === node).length;
  const open = new Map(edges.entries());
  const trees: Tree[] = [];
  const isPlaced = (node: number): boolean => trees.some((tree) => tree.node === node);
  for (const root of [...nodes.keys()].sort((a, b) => told(b) - told(a))) {
    if (isPlaced(root)) continue;
    for (let at = trees.push({ node: root, isRepeat: false, depth: 0, children: [] }) - 1; at < trees.length; at++) {
      const parent = trees[at];
      for (const [edge, { subject, object }] of open) {
        if (subject !== parent.node && object !== parent.node) continue;
        open.delete(edge);
        const node = subject === parent.node ? object : subject;
        const child = { node, isRepeat: isPlaced(node), edge, depth: parent.depth + 1, children: [] };
        parent.children.push(child);
        trees.push(child);
      }
    }
  }
  return trees;
}

/** Lays a graph out in `columns` from left to right or, for a narrow screen, as a `stack` with a row for each node. */
export function layOut(graph: Drawing, style: 'columns' | 'stack', widthOf: (label: string) => number): Layout {
  const trees = unfold(graph);
  const nodeWidth = ({ node }: Tree): number => widthOf(graph.nodes[node].label) + 22;
  const labelWidth = ({ edge }: Tree): number => (edge === undefined ? 0 : widthOf(graph.edges[edge].label) + 16);
  const widest = (depth: number, measure: (tree: Tree) => number): number =>
    Math.max(0, ...trees.filter((tree) => tree.depth === depth).map(measure));
  const columnAt = (depth: number): number =>
    depth === 0 ? 1 : columnAt(depth - 1) + widest(depth - 1, nodeWidth) + 32 + widest(depth, labelWidth);

  const lineOf = (from: Box, to: Box): Omit<Route, 'isReversed'> => {
    if (style === 'stack') {
      const path = `M${from.x + 12} ${from.y + NODE_HEIGHT / 2}V${to.y - 6}q0 6 6 6H${to.x}`;
      return { path, label: { x: to.x + 2, y: to.y - 24 } };
    }
    const bend = to.x - widest(to.tree.depth, labelWidth);
    const curve = `C${bend - 16} ${from.y} ${bend - 16} ${to.y} ${bend} ${to.y}`;
    return {
      path: `M${from.x + from.width} ${from.y}H${bend - 32}${curve}H${to.x}`,
      label: { x: bend + 2, y: to.y - 11 },
    };
  };
  const boxes: Box[] = [];
  const routes: Route[] = [];
  let rows = 0;
  const place = (tree: Tree): Box => {
    const first = rows;
    if (style === 'stack' || tree.children.length === 0) rows++;
    const children = tree.children.map(place);
    const [x, y] =
      style === 'stack' ? [1 + 34 * tree.depth, 16 + 54 * first] : [columnAt(tree.depth), 22 + 19 * (first + rows - 1)];
    const box = { tree, x, y, width: nodeWidth(tree) };
    for (const child of children) {
      const edge = child.tree.edge as number;
      routes[edge] = { ...lineOf(box, child), isReversed: graph.edges[edge].subject !== tree.node };
    }
    boxes.push(box);
    return box;
  };
  for (const tree of trees) if (tree.depth === 0) place(tree);

  const labelEnds = routes.map(({ label }, edge) => label.x + widthOf(graph.edges[edge].label));
  const width = Math.max(...labelEnds, ...boxes.map((box) => box.x + box.width)) + 2;
  return { boxes, routes, width, height: Math.max(...boxes.map(({ y }) => y)) + NODE_HEIGHT / 2 + 2 };
}
