// The template peer. Install it with: npm ci --prefix bench/peers
import { createRequire } from 'node:module';
import type { Book } from '../inputs';
import { inRepository } from '../measure';

const TEMPLATE = `
| #{book.title} was written by #{book.author} and published by #{book.publisher} in #{book.year} .
| it has #[+value(book.pageCount)] pages , and its genre is #{book.genre} .`;

/** Compiles the template once. RosaeNLG needs a new `NlgLib` for each text. */
export function compileTemplate(): (book: Book) => string {
  const { compile, NlgLib } = createRequire(inRepository('bench/peers/package.json'))('rosaenlg');
  const render = compile(TEMPLATE, { language: 'en_US', compileDebug: false });
  return (book) => render({ util: new NlgLib({ language: 'en_US' }), book });
}
