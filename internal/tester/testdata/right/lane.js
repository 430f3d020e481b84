const lines = require("fs").readFileSync(0, "utf8").trim().split("\n").map((line) => line.split(" "));
const n = Number(lines[0][0]);
const dice = lines.slice(1, n + 1).map((line) => line.map(Number));
for (const [die, sign] of lines.slice(n + 1)) {
  const [p, t, f] = dice[die - 1];
  dice[die - 1] = sign === "+" ? [p + 1, 7 - f, t] : [p - 1, f, 7 - t];
}
console.log(dice.map(([position, top]) => `${position} ${top}`).join("\n"));
