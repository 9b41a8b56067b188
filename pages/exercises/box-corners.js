function cut(from, to, t0, n) {
  const h0 = dot(n, sub(from, t0));
  const h1 = dot(n, sub(to, t0));
  const t = h0 / (h0 - h1);
  if (!(t >= 0 && t <= 1)) return null;
  return add(from, scale(sub(to, from), t));
}
