function foot(t0, t1, t2, c) {
  const w = cross(sub(t1, t0), sub(t2, t0));
  if (length(w) === 0) return null;
  const n = scale(w, 1 / length(w));
  const h = dot(n, sub(c, t0));
  return sub(c, scale(n, h));
}
