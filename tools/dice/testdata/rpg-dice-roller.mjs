// Prints the nanoseconds that @dice-roller/rpg-dice-roller takes to parse and roll an expression.

import { DiceRoll } from "@dice-roller/rpg-dice-roller";

function timeOneSecond(notation) {
  const start = performance.now();
  let rolls = 0;
  for (; performance.now() - start < 1000; rolls++) {
    if (!Number.isFinite(new DiceRoll(notation).total)) throw new Error("the roll has no total");
  }
  return ((performance.now() - start) * 1e6) / rolls;
}

timeOneSecond(process.argv[2]); // warms the JIT
console.log(timeOneSecond(process.argv[2]));
