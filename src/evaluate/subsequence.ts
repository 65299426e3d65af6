/** The positions in `first` of a longest common subsequence. Ties break as in ROUGE-1.5.5, whose scores depend on it. */
export function commonSubsequence(first: readonly string[], second: readonly string[]): number[] {
  const width = second.length + 1;
  const lengths = new Uint16Array((first.length + 1) * width); // [first + 1, second + 1]
  for (let row = 1; row <= first.length; row++) {
    for (let column = 1; column < width; column++) {
      const cell = row * width + column;
      const same = first[row - 1] === second[column - 1];
      lengths[cell] = same ? lengths[cell - width - 1] + 1 : Math.max(lengths[cell - width], lengths[cell - 1]);
    }
  }
  const positions: number[] = [];
  for (let row = first.length, column = second.length; row > 0 && column > 0;) {
    const cell = row * width + column;
    if (first[row - 1] === second[column - 1]) {
      positions.push(--row);
      column--;
    } else if (lengths[cell - 1] > lengths[cell - width]) column--;
    else row--;
  }
  return positions.reverse();
}
