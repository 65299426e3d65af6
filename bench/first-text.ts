// The least that a program can do with the package. Its run is timed from outside.
import { planText } from 'plantext';

const { text } = await planText([
  ['Above the Veil', 'author', 'Garth Nix'],
  ['Above the Veil', 'numberOfPages', 248],
  ['Garth Nix', 'birthPlace', 'Melbourne'],
]);
console.log(text);
