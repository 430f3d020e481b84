const values = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const roll = ([top, south, east, west, north, bottom]) => [south, bottom, east, west, top, north];
const spin = ([top, south, east, west, north, bottom]) => [top, east, north, south, west, bottom];

const poses = new Set([values.slice(0, 6).join()]);
for (const pose of poses) {
  poses.add(roll(pose.split(",")).join());
  poses.add(spin(pose.split(",")).join());
}
console.log(poses.has(values.slice(6).join()) ? "Yes" : "No");
