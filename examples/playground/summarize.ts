import { refresher } from './ask';
import { about, byId, html, problem } from './dom';
import { ARTICLE } from './samples';

/** Wires up the page that summarises an article, and returns what refreshes it. */
export function startSummarizing(): () => void {
  const article = byId<HTMLTextAreaElement>('article');
  const refresh = refresher(
    'summarize',
    () => article.value,
    (answer) => {
      const sentences = 'error' in answer ? [] : answer.result.sentences;
      const lines = sentences.flatMap(({ text }, index) => [
        html('span', { ...about([index]), tabindex: 0 }, [text]),
        ' ',
      ]);
      byId('summary').replaceChildren(...('error' in answer ? [problem(answer.error)] : lines));
      byId('summary-status').textContent =
        lines.length > 0 ? 'Point at a sentence, or tab to it, to see its source.' : '';
      byId('sources').replaceChildren(
        ...sentences.map(({ source }, index) =>
          html('li', about([index]), [article.value.slice(source.start, source.end)]),
        ),
      );
    },
  );
  article.value ||= ARTICLE;
  article.addEventListener('input', refresh);
  return refresh;
}
