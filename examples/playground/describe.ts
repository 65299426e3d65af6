import { FORMATS, type Format } from 'plantext/read';
import { type Answer, refresher } from './ask';
import { byId, html, problem } from './dom';
import { drawGraph } from './graph';
import { SAMPLES } from './samples';
import { planView, rejectedView, textView } from './views';
import type { Drawing } from './worker';

/** Wires up the page that describes facts, and returns what refreshes it. */
export function startDescribing(): () => void {
  const source = byId<HTMLTextAreaElement>('source');
  const format = byId<HTMLSelectElement>('format');
  const which = byId<HTMLSelectElement>('which');
  let seed: number | undefined;
  let drawn: Drawing | undefined;
  let drawnAt = 0;

  const draw = (): void => {
    drawnAt = innerWidth;
    if (drawn) byId('graph').replaceChildren(drawGraph(drawn, byId('graph').clientWidth));
  };
  const show = (answer: Answer<'describe'>): void => {
    const { names, index, outcome } =
      'error' in answer ? { names: [], index: 0, outcome: answer.error } : answer.result;
    which.replaceChildren(...names.map((name, at) => new Option(`${at + 1} of ${names.length}: ${name.slice(0, 30)}`)));
    which.selectedIndex = index;
    which.hidden = names.length < 2;
    byId('best').hidden = seed === undefined;
    byId('stages').hidden = typeof outcome !== 'object';
    if (typeof outcome !== 'object') {
      byId('text').replaceChildren(outcome ? problem(outcome) : '');
      byId('status').textContent = outcome ? '' : 'Paste triples, JSON, CSV or Turtle.';
      return;
    }
    const { description, graph } = outcome;
    const omitted = description.omitted.map(({ path, reason }) => `${path} (${reason})`).join(', ');
    byId('text').replaceChildren(textView(description));
    byId('plan').replaceChildren(...planView(description, graph));
    byId('rejected').replaceChildren(...rejectedView(description));
    byId('status').textContent = [
      seed === undefined ? 'The best plan.' : `A sampled plan, with seed ${seed}.`,
      'Point at a sentence, or tab to it, to see its facts.',
      omitted && `Left out: ${omitted}.`,
    ].join(' ');
    drawn = graph;
    draw();
  };
  const refresh = refresher(
    'describe',
    () => ({
      source: source.value,
      format: (format.value as Format) || undefined,
      index: Math.max(which.selectedIndex, 0),
      seed,
    }),
    show,
  );
  const replan = (next?: number): void => {
    seed = next;
    refresh();
  };

  for (const [name, text] of Object.entries(SAMPLES)) {
    const button = byId('samples').appendChild(html('button', { type: 'button' }, [name]));
    button.addEventListener('click', () => {
      [source.value, format.value, which.selectedIndex] = [text, '', 0];
      replan();
    });
  }
  format.append(...FORMATS.map((name) => new Option(name)));
  source.value ||= SAMPLES.Triples;
  for (const control of [source, format, which]) control.addEventListener('input', () => replan());
  byId('another').addEventListener('click', () => replan((seed ?? 0) + 1));
  byId('best').addEventListener('click', () => {
    byId('another').focus();
    replan();
  });
  addEventListener('resize', () => innerWidth !== drawnAt && draw());
  return refresh;
}
