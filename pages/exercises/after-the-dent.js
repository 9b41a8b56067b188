function vertexNormal(p, ring) {
  let w = vec(0, 0, 0);
  for (const [i, a] of ring.entries()) {
    const b = ring[(i + 1) % ring.length];
    w = add(w, cross(sub(a, p), sub(b, p)));
  }
  if (length(w) === 0) return vec(0, 1, 0);
  return scale(w, 1 / length(w));
}
