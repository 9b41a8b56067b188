function pushOut(c, q, r, n) {
  const gap = length(sub(c, q));
  if (gap >= r) return c;
  const away = gap > 0.0001 * r ? scale(sub(c, q), 1 / gap) : n;
  return add(q, scale(away, r));
}
