function raySphere(p, v, o, r) {
  const m = sub(p, o);
  const b = dot(v, m);
  const q = r * r - length(sub(m, scale(v, b))) ** 2;
  if (q < 0) return null;
  const entry = -b - Math.sqrt(q);
  const exit = -b + Math.sqrt(q);
  if (exit < 0) return null;
  return entry < 0 ? exit : entry;
}
