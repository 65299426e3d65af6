import type { Branch, Description, PlanNode } from 'plantext';
import { about, html, note } from './dom';
import type { Drawing } from './worker';

/** The text, with each sentence reachable by the keyboard. */
export function textView({ text, sentences }: Description): HTMLElement {
  const parts = sentences.flatMap(({ start, end, facts }, index) => [
    text.slice(sentences[index - 1]?.end ?? 0, start),
    html('span', { ...about(facts), tabindex: 0 }, [text.slice(start, end)]),
  ]);
  return html('div', {}, parts);
}

/** A tree for each sentence, and the realizer that worded it. */
export function planView({ plan, sentences }: Description, graph: Drawing): HTMLElement[] {
  const nameOf = ({ nodes }: PlanNode): string => nodes.map((node) => plan.labels[node]).join(', ');
  const treeOf = ({ branches }: PlanNode): HTMLElement => html('ul', {}, branches.map(branchOf));
  const branchOf = ({ relation, direction, edges, child }: Branch): HTMLElement =>
    html('li', {}, [
      html('span', about(edges.flatMap((edge) => graph.edges[edge].facts)), [
        html('i', {}, [direction === 'forward' ? `${relation} → ` : `← ${relation} `]),
        nameOf(child),
      ]),
      treeOf(child),
    ]);
  return plan.sentences.map(({ root }, index) =>
    html('li', {}, [html('b', {}, [nameOf(root)]), html('small', {}, [sentences[index].realizer]), treeOf(root)]),
  );
}

/** What the realizer offered and the verifier turned down. */
export function rejectedView({ diagnostics }: Description): HTMLElement[] {
  if (diagnostics.length === 0) return [note("None: each sentence's first candidate passed the checks.")];
  const distinct = new Map(diagnostics.map((diagnostic) => [JSON.stringify(diagnostic), diagnostic]));
  const items = [...distinct.values()].map(({ candidate = '', reason, facts }) =>
    html('li', about(facts), [html('code', {}, [candidate]), note(reason)]),
  );
  return [
    note('Each number stands for a name or a value.'),
    html('ul', { tabindex: 0, 'aria-label': 'Rejected candidates' }, items),
  ];
}
