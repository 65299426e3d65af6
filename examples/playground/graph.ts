import { about, note, svg } from './dom';
import { layOut, NODE_HEIGHT } from './layout';
import type { Drawing } from './worker';

const MOST_EDGES = 100;
const LONGEST_LABEL = 30;
/** How much smaller than life the columns may be drawn, before a stack is better. */
const SMALLEST_SCALE = 0.85;

const ruler = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
ruler.font = '13px system-ui, "Liberation Sans", sans-serif';

const shortened = (label: string): string =>
  label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label;
const widthOf = (label: string): number => Math.ceil(ruler.measureText(shortened(label)).width);
const caption = (label: string, at: { x: number; y: number }): SVGElement[] => [
  svg('title', {}, [label]),
  svg('text', at, [shortened(label)]),
];

/** Draws a graph to suit a width. Entities are rounded, values are square, and an entity drawn again is dashed. */
export function drawGraph(graph: Drawing, available: number): Element {
  const { nodes, edges } = graph;
  if (edges.length === 0 || edges.length > MOST_EDGES)
    return note(`Graphs of 1 to ${MOST_EDGES} facts are drawn, and this one has ${edges.length}.`);
  const columns = layOut(graph, 'columns', widthOf);
  const fits = columns.width * SMALLEST_SCALE <= available;
  const { boxes, routes, width, height } = fits ? columns : layOut(graph, 'stack', widthOf);

  const arrow = svg(
    'marker',
    {
      id: 'arrow',
      refX: 8,
      refY: 4,
      markerWidth: 8,
      markerHeight: 8,
      markerUnits: 'userSpaceOnUse',
      orient: 'auto-start-reverse',
    },
    [svg('path', { d: 'M0 0L8 4L0 8z' })],
  );
  const lines = edges.map(({ label, facts }, edge) => {
    const { path, isReversed, label: at } = routes[edge];
    const line = svg('path', { d: path, [isReversed ? 'marker-start' : 'marker-end']: 'url(#arrow)' });
    return svg('g', { class: 'edge', ...about(facts) }, [line, ...caption(label, at)]);
  });
  const shapes = boxes.map(({ tree: { node, isRepeat }, x, y, width }) => {
    const { label, isEntity } = nodes[node];
    const facts = edges.flatMap((edge) => (edge.subject === node || edge.object === node ? edge.facts : []));
    const shape = svg('rect', { x, y: y - NODE_HEIGHT / 2, width, height: NODE_HEIGHT, rx: isEntity ? 14 : 4 });
    return svg('g', { class: isRepeat ? 'repeat' : isEntity ? 'entity' : 'value', ...about(facts) }, [
      shape,
      ...caption(label, { x: x + 11, y }),
    ]);
  });
  const size = { viewBox: `0 0 ${width} ${height}`, width: fits ? Math.min(width, available) : width };
  return svg('svg', { ...size, role: 'img', 'aria-label': 'The facts as a graph. The plan below lists them.' }, [
    arrow,
    ...lines,
    ...shapes,
  ]);
}
