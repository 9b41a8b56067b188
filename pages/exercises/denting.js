function dent(p, q, radius, depth) {
  const s = length(sub(p, q)) ** 2 / radius ** 2;
  if (s >= 1) return p;
  return vec(p.x, p.y - depth * (1 - s) ** 2, p.z);
}
