// The baseline for BenchmarkParseAndRollAgainstNpm. For each count that it reads, it parses
// and rolls an expression that many times, and prints the nanoseconds that took.

import { createInterface } from "node:readline";
import { DiceRoll } from "@dice-roller/rpg-dice-roller";

for await (const line of createInterface({ input: process.stdin })) {
  const [notation, count] = [process.argv[2], Number(line)];
  const start = performance.now();
  for (let roll = 0; roll < count; roll++) {
    if (!Number.isFinite(new DiceRoll(notation).total)) throw new Error("the roll has no total");
  }
  console.log((performance.now() - start) * 1e6);
}
