function project(u, v) {
  const size = dot(u, u);
  if (size === 0) return vec(0, 0, 0);
  return scale(u, dot(u, v) / size);
}
