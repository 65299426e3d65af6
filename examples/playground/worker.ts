// The library runs here, so that a long input never freezes the page.
import { type Description, Graph, planText } from 'plantext';
import { type Format, isFactSet, type ReadResult, readFacts } from 'plantext/read';

export interface DescribeRequest {
  readonly source: string;
  readonly format?: Format;
  /** Which of the source's records. */
  readonly index: number;
  readonly seed?: number;
}

/** As much of a graph as is drawn. */
export interface Drawing {
  readonly nodes: readonly { label: string; isEntity: boolean }[];
  readonly edges: readonly { subject: number; object: number; label: string; facts: readonly number[] }[];
}

/** The name of each record, and the chosen one's text or why it has none. */
export interface Described {
  readonly names: readonly string[];
  readonly index: number;
  readonly outcome?: { description: Description; graph: Drawing } | string;
}

const MOST_RECORDS = 200;

function nameOf(record: ReadResult): string {
  const [fact] = isFactSet(record) ? record.facts : [];
  return fact ? Graph.from([fact]).nodes[0].label : 'No facts';
}

async function describe({ source, format, index: wanted, seed }: DescribeRequest): Promise<Described> {
  const records: ReadResult[] = [];
  for await (const record of readFacts(source, { format })) if (records.push(record) === MOST_RECORDS) break;
  const index = wanted < records.length ? wanted : 0;
  const [names, record] = [records.map(nameOf), records[index]];
  if (!isFactSet(record)) return { names, index, outcome: record?.message };
  const description = await planText(record, { seed, explain: true });
  const { nodes, edges } = Graph.from(description.facts);
  const graph = {
    nodes: nodes.map(({ label, isEntity }) => ({ label, isEntity })),
    edges: edges.map(({ subject, object, label, facts }) => ({ subject, object, label, facts })),
  };
  return { names, index, outcome: { description, graph } };
}

const tasks = {
  describe,
  summarize: async (article: string) => (await import('plantext/summarize')).summarize(article),
};
export type Tasks = typeof tasks;

addEventListener('message', async ({ data: { task, input }, ports: [reply] }) => {
  try {
    reply.postMessage({ result: await tasks[task as keyof Tasks](input) });
  } catch (error) {
    reply.postMessage({ error: (error as Error).message });
  }
});
