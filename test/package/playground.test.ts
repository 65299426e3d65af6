import type { Browser, Page } from 'playwright-core';
import { planText } from '../../src';
import { launchChromium, openPage } from './chromium';
import { type Server, startServer } from './support';

let browser: Browser;
let server: Server;
let page: Page;
let faults: string[];

beforeAll(async () => {
  browser = await launchChromium();
  server = await startServer(['--import', 'tsx', 'examples/playground/serve.ts']);
  ({ page, faults } = await openPage(browser, server.url));
});
afterEach(() => expect(faults).toEqual([]));
afterAll(async () => {
  server?.close();
  await browser?.close();
});

const shows = (selector, text) => page.locator(selector, { hasText: text }).first().waitFor();
const lit = (selector) => page.locator(`${selector}.lit text`).allTextContents();

async function paste(facts) {
  await page.fill('#source', facts.map((fact) => fact.join(' | ')).join('\n'));
  await shows('#text', facts[0][0]);
}

const bridge = [
  ['Kelby Bridge', 'architect', 'Ines Ferro'],
  ['Kelby Bridge', 'country', 'Scotland'],
  ['Kelby Bridge', 'openingDate', '1890-03-04'],
  ['Kelby Bridge', 'material', 'steel'],
  ['Ines Ferro', 'birthPlace', 'Porto'],
  ['Ines Ferro', 'residence', 'Scotland'],
  ['Scotland', 'capital', 'Edinburgh'],
];

test.each([
  ['JSON', 'Trail Lamp'],
  ['CSV', 'Frankenstein'],
  ['Turtle', 'Marie Curie'],
  ['Triples', 'Salt Road'],
])('the %s sample gives a text, a graph and a plan', async (sample, name) => {
  await page.getByRole('button', { name: sample, exact: true }).click();
  await shows('#text', name);
  expect(await page.textContent('#graph')).toContain(name);
  expect(await page.textContent('#plan')).toContain(name);
});

test('pointing at a sentence, or tabbing to it, lights up its facts and no others', async () => {
  await paste(bridge);
  const { text, sentences } = await planText(bridge);
  const relationsOf = (index) =>
    bridge.filter((_, fact) => sentences[index].facts.includes(fact)).map((fact) => fact[1]);
  expect(await page.textContent('#text')).toBe(text);
  await page.hover('#text span >> nth=1');
  expect(await lit('#graph .edge')).toEqual(relationsOf(1));
  await page.mouse.move(0, 0);
  await page.focus('#another');
  await page.keyboard.press('Tab');
  expect(await lit('#graph .edge')).toEqual(relationsOf(0));
});

test('another plan is the one that the library samples, with its rejected candidates', async () => {
  await paste(bridge);
  for (const seed of [1, 2, 3]) {
    await page.press('#another', 'Enter');
    await shows('#status', `seed ${seed}`);
    const { text, diagnostics } = await planText(bridge, { seed, explain: true });
    expect(await page.textContent('#text')).toBe(text);
    expect(new Set(await page.locator('#rejected li .note').allTextContents())).toEqual(
      new Set(diagnostics.map(({ reason }) => reason)),
    );
  }
});

test('pasted markup stays text', async () => {
  await paste([['Note', '<i>body</i>', 'a <img src=x> and <b>bold</b>']]);
  for (const view of ['#text', '#graph', '#plan']) expect(await page.textContent(view)).toContain('<img src=x>');
  expect(await page.locator('img').count()).toBe(0);
});

test('bad input shows its cause', async () => {
  await page.fill('#source', '{"name": ');
  await shows('#text [role=alert]', 'Line 1');
  expect(await page.isVisible('#graph')).toBe(false);
});

test('nothing runs off a narrow screen', async () => {
  await page.setViewportSize({ width: 320, height: 640 });
  await paste([...bridge, ['Kelby Bridge', 'code', 'x'.repeat(200)]]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
});

test('an article is summarised, by the keyboard alone', async () => {
  await page.press('#mode :checked', 'ArrowRight');
  await page.locator('#summary span').first().focus();
  expect(await page.inputValue('#article')).toContain(await page.textContent('#sources .lit'));
});
