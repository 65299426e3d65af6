import csv from '../data/books.csv';
import article from '../data/ferry.txt';
import turtle from '../data/scientists.ttl';

const triples = `Salt Road | author | Ada Voss
Salt Road | numberOfPages | 248
Salt Road | publisher | Elm Press
Salt Road | releaseDate | 2019-05-02
Ada Voss | birthPlace | Bergen
Ada Voss | award | Fjord Prize
Bergen | country | Norway
`;

const product = {
  name: 'Trail Lamp',
  manufacturer: { name: 'Northlight', country: 'Sweden', foundingYear: 1998 },
  price: { amount: 49.99, currency: 'EUR' },
  weight: { value: 210, unit: 'g' },
  inStock: true,
  apiKey: 'left-out-by-default',
};

export const SAMPLES = { Triples: triples, JSON: JSON.stringify(product, null, 2), CSV: csv, Turtle: turtle };
export const ARTICLE = article;
