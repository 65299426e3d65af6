import { startDescribing } from './describe';
import { byId, followAttention } from './dom';
import { startSummarizing } from './summarize';

const views = { describe: startDescribing(), summarize: startSummarizing() };

function showChosenView(): void {
  const chosen = document.querySelector<HTMLInputElement>('#mode :checked')?.value as keyof typeof views;
  for (const name of Object.keys(views)) byId(name).hidden = name !== chosen;
  views[chosen]();
}

for (const name of Object.keys(views)) followAttention(byId(name));
byId('mode').addEventListener('change', showChosenView);
showChosenView();
