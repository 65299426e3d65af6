import { PlantextError } from '../../errors';
import { quoted, type ReadOptions } from '../options';
import type { Row } from './rows';

type Mark = NonNullable<ReadOptions['decimal']>;

/** A number as much of the world writes it, such as `-1.234,5 €`: its sign, whole part, fraction and unit. */
const COMMA_NUMBER = /^([-+−]?(?:[$€£] ?)?)([1-9]\d{0,2}(?:[.\s']\d{3})+|\d+)(?:,(\d+))?(\s?[^\d\s,.]{1,5})?$/;
/** Three digits after the mark could be a fraction or thousands. */
const EITHER = /^\D{0,3}[1-9]\d{0,2}[.,]\d{3}\D{0,6}$/;
const POINT_NUMBER = /^[-+−]?(?:\d+|\d{1,3}(?:,\d{3})+)\.\d+$|^\d{1,3}(?:,\d{3}){2,}$/;
const DIGIT_LIST = /^\d+(?:,\d+){2,}$/;

function markShownBy(cell: string): Mark | undefined {
  if (EITHER.test(cell)) return undefined;
  if (POINT_NUMBER.test(cell) || DIGIT_LIST.test(cell)) return 'point';
  return COMMA_NUMBER.exec(cell)?.[3] ? 'comma' : undefined;
}

function markOf(cells: readonly string[]): Mark | undefined {
  const marks = new Set(cells.map(markShownBy).filter(Boolean));
  return marks.size === 1 ? [...marks][0] : marks.size === 2 ? 'point' : undefined;
}

/**
 * Makes a function that rewrites decimal commas as points. They are looked for only where the delimiter is not a comma.
 * A column goes by its own numbers, and then by the table's; a number that neither settles is refused.
 */
export function numberReader(
  sample: readonly Row[],
  delimiter: string,
  decimal: Mark | undefined,
): (cell: string, column: number) => string {
  if (decimal === 'point' || (!decimal && delimiter === ',')) return (cell) => cell;
  const columns: (Mark | undefined)[] = [];
  const width = Math.max(0, ...sample.map(({ cells }) => cells.length));
  for (let column = 0; column < width; column++) columns.push(markOf(sample.map(({ cells }) => cells[column] ?? '')));
  const tableMark = columns.includes('comma') ? 'comma' : columns.find(Boolean);

  return (cell, column) => {
    const own = decimal ?? columns[column];
    const parts = own !== 'point' && /[.,]/.test(cell) ? COMMA_NUMBER.exec(cell) : null;
    if (!parts) return cell;
    const [, sign, whole, fraction, unit = ''] = parts;
    if (!own && EITHER.test(cell)) {
      const isUnclear = fraction ? !tableMark && delimiter === ';' : tableMark === 'comma';
      if (isUnclear) {
        const problem = `${quoted(cell)} could be a fraction or thousands. Pass --decimal comma or --decimal point.`;
        throw new PlantextError('AMBIGUOUS_FILE', problem);
      }
      if (tableMark !== 'comma') return cell;
    }
    // Without a comma, only a column of such numbers shows that `192.168.100.200` is one.
    if (!fraction && (!own || /^\d{1,3}(?:\.[0-2]\d\d){3}$/.test(cell))) return cell;
    return `${sign}${whole.replace(/\D/g, '')}${fraction ? `.${fraction}` : ''}${unit}`;
  };
}
