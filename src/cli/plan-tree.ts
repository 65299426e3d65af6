import type { PlanNode, TextPlan } from '../plan/plan';
import { oneLine } from './terminal';

/** Draws a plan. An arrow runs from a fact's subject to its object. */
export function drawPlan({ labels, sentences }: TextPlan): string {
  const lines: string[] = [];
  const nameOf = ({ type, nodes }: PlanNode) =>
    nodes.map((node) => labels[node]).join(', ') + (type === 'again' ? ' (again)' : '');
  const drawBranches = ({ branches }: PlanNode, indent: string): void => {
    for (const [index, { relation, direction, child }] of branches.entries()) {
      const isLast = index === branches.length - 1;
      const arrow = direction === 'forward' ? `${relation} →` : `← ${relation} ─`;
      lines.push(`${indent}${isLast ? '└─' : '├─'} ${arrow} ${nameOf(child)}`);
      drawBranches(child, indent + (isLast ? '   ' : '│  '));
    }
  };
  for (const [index, { root, paragraph }] of sentences.entries()) {
    const number = `${index + 1}. `;
    if (index > 0 && paragraph !== sentences[index - 1].paragraph) lines.push('¶');
    lines.push(number + nameOf(root));
    drawBranches(root, ' '.repeat(number.length));
  }
  return lines.map((line) => `${oneLine(line)}\n`).join('');
}
