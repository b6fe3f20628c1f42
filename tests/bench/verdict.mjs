/** The word for a figure. A miss makes the benchmark fail once all its figures are printed. */
export function verdict(met) {
  if (!met) process.exitCode = 1;
  return met ? "met" : "MISSED";
}
